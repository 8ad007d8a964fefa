#include "engine/kinds/grid/editor/checks/Solver.h"

#include <unordered_set>

namespace diorama::grid {
namespace {

/// In cells visited, beyond a few floods of the whole map: under a second.
constexpr std::size_t budget = 4'000'000;

struct Fork {
    Situation situation;
    std::vector<Step> gambles;
    std::size_t taken = 0;
};

} // namespace

Solution solve(const Situation& start, const Progress& progress) {
    const std::size_t allowance = budget + 4 * static_cast<std::size_t>(start.world.terrain().grid->cellCount());
    const auto nameOf = [](const Situation& situation, Cell cell) {
        return Hasher().add(progressOf(situation.world, situation.keys), cell).value();
    };
    std::unordered_set<std::uint64_t> arrivals;
    std::unordered_set<std::uint64_t> areas;
    std::vector<Fork> forks;
    std::size_t work = 0;
    for (Situation next = start; work < allowance && !progress.cancelled(); work += next.world.cast().size() + 20) {
        if (next.won || arrivals.insert(nameOf(next, next.cell)).second) {
            const Explorer explorer(next, Explorer::Mode::Safe, progress);
            work += explorer.work();
            if (explorer.situation().won) {
                Solution solution{Solution::Verdict::Solved};
                for (const Fork& fork : forks) {
                    solution.gambles.push_back(fork.gambles[fork.taken - 1]);
                }
                return solution;
            }
            if (areas.insert(nameOf(explorer.situation(), explorer.lowestCell())).second) {
                forks.push_back({explorer.situation(), explorer.gambles()});
            }
        }
        while (!forks.empty() && forks.back().taken == forks.back().gambles.size()) {
            forks.pop_back();
        }
        if (forks.empty()) {
            return {Solution::Verdict::Impossible};
        }
        next = forks.back().situation;
        next.take(forks.back().gambles[forks.back().taken++]);
    }
    return {Solution::Verdict::TooHard};
}

Layer keysNeeded(const World& world, const Progress& progress) {
    Layer needed(world.terrain().grid->cellCount());
    if (world.cast().first(Role::Start) == nothing) {
        return needed;
    }
    int existing = 0;
    for (const Thing& thing : world.cast().things()) {
        existing |= thing.role() == Role::Key ? thing.keyBit() : 0;
    }
    const Situation start = Situation::atStart(world);
    for (const int keys : {0, 1, 2, 4, 3, 5, 6, 7}) {
        if ((keys & ~existing) != 0) {
            continue;
        }
        const Explorer explorer(start, Explorer::Mode::Hopeful, progress, keys);
        for (Cell cell = 0; cell < needed.size() && !progress.cancelled(); ++cell) {
            if (explorer.hasReached(cell) && needed[cell] == 0) {
                needed.set(cell, static_cast<CellValue>(keys + 1));
            }
        }
    }
    return needed;
}

} // namespace diorama::grid
