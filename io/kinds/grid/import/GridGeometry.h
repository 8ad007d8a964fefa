#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Level.h"
#include "io/formats/mesh/SceneWriter.h"

namespace diorama::grid {

/// Walls, steps, floors and ceilings, with a node for each texture. Each entity marks its place. A cell is one unit.
Result<LevelScene> geometryOf(const Level& level, Assets& assets);

} // namespace diorama::grid
