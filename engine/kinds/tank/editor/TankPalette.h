#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::tank {

/// Blocks to paint, points, and every mesh of the project.
std::vector<PalettePage> tankPalette(Assets& assets);
/// Puts a point where a tank lines up with the blocks, and stands a mesh on the ground.
void settle(const Level& level, Entity& entity, Assets& assets);

} // namespace diorama::tank
