#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::grid {

/// `assets` outlives the pages.
std::vector<PalettePage> gridPalette(const Schema& schema, Assets& assets);

} // namespace diorama::grid
