#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::grid {

/// `assets` outlives the pages.
std::vector<PalettePage> gridPalette(const Schema& schema, Assets& assets);

/// For a new level in a game that has grid maps and none of the usual textures: those of its own to use, by layer, and
/// its "sky". Else it is empty.
Properties ownLookOf(Assets& assets);

} // namespace diorama::grid
