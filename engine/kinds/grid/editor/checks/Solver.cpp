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
                Solution solution{Solution::Verdict::Solved};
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
            return {Solution::Verdict::Impossible};
        }
        Fork& fork = forks.back();
        next = fork.puzzle;
        next.take(fork.riskySteps[fork.taken]);
        ++fork.taken;
        work += next.world.entities().size() + 20;
    }
    return {Solution::Verdict::TooHard};
}

Layer keysNeeded(const World& world, const Progress& progress) {
    Layer needed(world.terrain().grid->cellCount());
    if (world.entities().first(Role::Start) == nothing) {
        return needed;
    }
    int existing = 0;
    for (const PlacedEntity& entity : world.entities().all()) {
        existing |= entity.role() == Role::Key ? entity.keyBit() : 0;
    }
    const PuzzleState start = PuzzleState::atStart(world);
    for (const int keys : {0, 1, 2, 4, 3, 5, 6, 7}) {
        if ((keys & ~existing) != 0) {
            continue;
        }
        const Explorer explorer(start, Explorer::Mode::Optimistic, progress, keys);
        for (Cell cell = 0; cell < needed.size() && !progress.cancelled(); ++cell) {
            if (explorer.hasReached(cell) && needed[cell] == 0) {
                needed.set(cell, static_cast<CellValue>(keys + 1));
            }
        }
    }
    return needed;
}

} // namespace diorama::grid
