#pragma once

#include "engine/kinds/grid/game/World.h"

#include <optional>

/// Ways for a player to walk. They keep clear of all that would move the player or a wall, and of cells that hurt if
/// there is a fair way round. A route lists its cells from the last to the first, without the one that it starts from.
namespace diorama::grid {

std::optional<std::vector<Cell>> routeTo(const World& world, int keys, Cell from, Cell to);
/// `isGoal` is given each cell with the cost of getting there, which is at most `reach`.
std::optional<std::vector<Cell>> routeToNearest(const World& world, int keys, Cell from, int reach,
                                                const std::function<bool(Cell, int cost)>& isGoal);

} // namespace diorama::grid
