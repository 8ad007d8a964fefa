#pragma once

#include "engine/kinds/grid/editor/bot/Budget.h"
#include "engine/kinds/grid/game/state/World.h"

#include <optional>

/// Ways for a player to walk. They keep clear of drops, of all that would move the player or a wall, and of cells that
/// hurt if there is a fair way round. A route lists its cells from the last to the first, without the one that it
/// starts from.
namespace diorama::grid {

/// Of a cell that hurts, where a plain one costs 1.
constexpr int burningCost = 15;

std::optional<std::vector<Cell>> routeTo(const World& world, int keys, Cell from, Cell to, Budget& budget);
/// `isGoal` is given each cell with the cost of getting there, which is at most `reach`.
std::optional<std::vector<Cell>> routeToNearest(const World& world, int keys, Cell from, int reach, Budget& budget,
                                                const std::function<bool(Cell, int cost)>& isGoal);

} // namespace diorama::grid
