#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::tank {

/// Blocks to paint, points, and every mesh of the project.
std::vector<PalettePage> tankPalette(Assets& assets);

} // namespace diorama::tank
