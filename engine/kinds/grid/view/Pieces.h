#pragma once

#include "engine/kinds/grid/game/state/World.h"
#include "engine/kinds/grid/view/GridScene.h"

/// What bursts flies apart in pieces of its own picture. They are only seen, so the game keeps nothing of them.
namespace diorama::grid {

/// Adds the pieces of what stood at a place and burst `ticks` ago. They lie still after `dyingTicks`.
void addPieces(GridScene& scene, const World& world, const std::vector<Piece>& pieces, FixedVec2 at, int ticks);

} // namespace diorama::grid
