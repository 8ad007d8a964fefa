#pragma once

#include "engine/edit/Tool.h"

namespace diorama::grid {

std::vector<ToolSpec> gridTools();

/// Lays floor, ceiling and light over the cells, and walls round their rim. `textures` has a path for each layer; for
/// one that it lacks, the project's usual texture is used.
void layRoom(Level& level, const Region& cells, const Region& rim, const Properties& textures, int light,
             const Brush& brush, Assets& assets);

} // namespace diorama::grid
