#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::planet {

/// The terrains of the level's kits, rivers and roads, heights, landmarks and pins. `assets` outlives the pictures.
std::vector<PalettePage> planetPalette(const Level& level, Assets& assets);

} // namespace diorama::planet
