#pragma once

#include "engine/kinds/grid/editor/checks/Explorer.h"

namespace diorama::grid {

struct Solution {
    enum class Verdict : std::uint8_t { Solved, Impossible, TooHard };

    Verdict verdict = Verdict::Impossible;
    /// The risky steps that lead to the exit, in order. Between them, do whatever a safe `Explorer` does.
    std::vector<Step> riskySteps;
};

/// Tries every order of teleports and moving walls, within a budget.
Solution solve(const PuzzleState& start, const Progress& progress);

/// For each cell, 0 if it is out of reach, or else 1 + the smallest set of keys that gets a player there.
Layer keysNeeded(const World& world, const Progress& progress);

} // namespace diorama::grid
