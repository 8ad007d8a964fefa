#include "engine/kinds/grid/editor/bot/Route.h"

#include "engine/kinds/grid/editor/checks/PuzzleState.h"
#include "engine/kinds/grid/game/movement/Passage.h"

#include <queue>
#include <unordered_map>

namespace diorama::grid {
namespace {

constexpr int workACell = 12;

/// A*. `estimate` never says more than the cost that is left.
std::optional<std::vector<Cell>> search(const World& world, int keys, Cell from, int reach, Budget& budget,
                                        const std::function<bool(Cell, int)>& isGoal,
                                        const std::function<int(Cell)>& estimate) {
    struct Arrival {
        Cell before = noCell;
        int cost = 0;
    };
    const Terrain& terrain = world.terrain();
    std::unordered_map<Cell, Arrival> arrivals{{from, {}}};
    // Of equals, the furthest on goes first, so that open ground is crossed and not flooded.
    using Candidate = std::tuple<int, int, Cell>;
    std::priority_queue<Candidate> open;
    for (open.emplace(0, 0, from); !open.empty() && !budget.isSpent();) {
        budget.spend(workACell);
        const auto [rank, cost, cell] = open.top();
        open.pop();
        if (isGoal(cell, cost)) {
            std::vector<Cell> route;
            for (Cell at = cell; at != from; at = arrivals[at].before) {
                route.push_back(at);
            }
            return route;
        }
        for (const Cell next : terrain.grid->neighbours(cell)) {
            const int total = cost + (terrain.has(next, flag::hurts) ? burningCost : 1);
            const auto known = arrivals.find(next);
            if (total <= reach && (known == arrivals.end() || total < known->second.cost) &&
                canPass(world, cell, next, Mover::playerRoute(keys).careful()) && !isRiskyToEnter(world, next)) {
                arrivals[next] = {cell, total};
                open.emplace(-total - estimate(next), total, next);
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::vector<Cell>> routeTo(const World& world, int keys, Cell from, Cell to, Budget& budget) {
    const SquareGrid& grid = *world.terrain().grid;
    return search(
        world, keys, from, std::numeric_limits<int>::max(), budget, [&](Cell cell, int) { return cell == to; },
        [&](Cell cell) {
            const glm::ivec2 apart = glm::abs(grid.place(cell) - grid.place(to));
            return apart.x + apart.y;
        });
}

std::optional<std::vector<Cell>> routeToNearest(const World& world, int keys, Cell from, int reach, Budget& budget,
                                                const std::function<bool(Cell, int)>& isGoal) {
    return search(world, keys, from, reach, budget, isGoal, [](Cell) { return 0; });
}

} // namespace diorama::grid
