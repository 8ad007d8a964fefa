#include "engine/kinds/grid/editor/checks/Solver.h"

#include "engine/core/Hash.h"

#include <unordered_set>

namespace diorama::grid {
namespace {

/// In cells visited, beyond a few floods of the whole map: under a second.
constexpr std::size_t budget = 4'000'000;

struct Fork {
    PuzzleState puzzle;
    std::vector<Step> riskySteps;
    std::size_t taken = 0;
};

} // namespace

Solution solve(const PuzzleState& start, const Progress& progress) {
    const std::size_t allowance = budget + 4 * static_cast<std::size_t>(start.world.terrain().grid->cellCount());
    const auto hashOf = [](const PuzzleState& puzzle, Cell cell) {
        return Hasher().add(progressOf(puzzle.world, puzzle.keys), cell).value();
    };
    std::unordered_set<std::uint64_t> arrivals;
    std::unordered_set<std::uint64_t> areas;
    std::vector<Fork> forks;
    std::size_t work = 0;
    PuzzleState next = start;
    while (work < allowance && !progress.cancelled()) {
        const bool isNewArrival = arrivals.insert(hashOf(next, next.cell)).second;
        if (next.won || isNewArrival) {
            const Explorer explorer(next, Explorer::Mode::Safe, progress);
            work += explorer.work();
            if (explorer.puzzle().won) {
                Solution solution{{}, work};
                for (const Fork& fork : forks) {
                    solution.riskySteps.push_back(fork.riskySteps[fork.taken - 1]);
                }
                return solution;
            }
            const bool isNewArea = areas.insert(hashOf(explorer.puzzle(), explorer.lowestCell())).second;
            if (isNewArea) {
                forks.push_back({explorer.puzzle(), explorer.riskySteps()});
            }
        }
        while (!forks.empty() && forks.back().taken == forks.back().riskySteps.size()) {
            forks.pop_back();
        }
        if (forks.empty()) {
            break;
        }
        Fork& fork = forks.back();
        next = fork.puzzle;
        next.take(fork.riskySteps[fork.taken]);
        ++fork.taken;
        work += next.world.entities().size() + 20;
    }
    return {{}, work};
}

std::vector<Cell> cutOffAmong(std::vector<Cell> cells, const std::vector<PuzzleState>& starts,
                              const Progress& progress) {
    std::deque<Fork> forks;
    std::set<std::tuple<Cell, Cell, int>> knownSteps;
    std::unordered_set<Cell> knownEnds;
    std::size_t work = 0;
    const auto explore = [&](const PuzzleState& puzzle, Cell by) {
        const Explorer explorer(puzzle, Explorer::Mode::Thorough, progress);
        work += explorer.work() + cells.size();
        std::erase_if(cells, [&](Cell cell) { return explorer.hasReached(cell); });
        // Breadth first, so the first state that a step leads to has had the fewest other ways closed.
        const std::size_t known = knownSteps.size() + knownEnds.size();
        knownEnds.insert(by);
        for (const Step& step : explorer.riskySteps()) {
            knownSteps.emplace(step.cell, step.from, step.entity);
        }
        if (knownSteps.size() + knownEnds.size() > known) {
            forks.push_back({explorer.puzzle(), explorer.riskySteps()});
        }
    };
    for (std::size_t start = 0; start < starts.size() && work < budget; ++start) {
        explore(starts[start], noCell);
    }
    while (!cells.empty() && !forks.empty() && work < budget && !progress.cancelled()) {
        Fork& fork = forks.front();
        if (fork.taken == fork.riskySteps.size()) {
            forks.pop_front();
            continue;
        }
        const Step step = fork.riskySteps[fork.taken];
        ++fork.taken;
        PuzzleState next = fork.puzzle;
        next.take(step);
        explore(next, step.cell);
    }
    return work < budget && !progress.cancelled() ? cells : std::vector<Cell>();
}

} // namespace diorama::grid
