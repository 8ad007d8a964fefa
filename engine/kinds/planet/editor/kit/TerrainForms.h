#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::planet {

/// Those that add, change and remove a terrain.
std::vector<FileCommand> terrainForms();
/// The records that those forms would write, however unfinished they are. A new terrain has the last number.
Properties draftTerrain(const Properties& values);
/// Empty if no terrain is chosen.
Properties draftOfChosenTerrain(const Level& level, const Brush& brush, const Properties& values, Assets& assets);

} // namespace diorama::planet
