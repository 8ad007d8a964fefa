#pragma once

#include "engine/kinds/grid/editor/checks/Explorer.h"

namespace diorama::grid {

struct Solution {
    /// The risky steps that lead to the exit, in order. Between them, do whatever a safe `Explorer` does.
    /// There are none if no way was found.
    std::vector<Step> riskySteps;
    /// In cells visited.
    std::size_t work = 0;
};

/// Tries every order of teleports and moving walls, within a budget.
Solution solve(const PuzzleState& start, const Progress& progress);

/// Those of `cells` to which no way is found from any of `starts`, now that walls land somewhere and teleports lead one
/// way. It tries each risky step, but not every order of them. None, if that takes too long.
std::vector<Cell> cutOffAmong(std::vector<Cell> cells, const std::vector<PuzzleState>& starts,
                              const Progress& progress);

} // namespace diorama::grid
