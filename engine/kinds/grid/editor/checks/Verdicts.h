#pragma once

#include "engine/kinds/grid/editor/bot/GridBot.h"
#include "engine/kinds/grid/editor/checks/UpperBound.h"
#include "engine/world/Problem.h"

/// Saying why a level cannot be finished, or was not.
namespace diorama::grid {

/// The first that wins, goes to another level or spawns an exit; null if none does.
const logic::ProgramRule* firstWinningRule(const logic::Program& program);
/// The error for a level that has an exit or such a rule, and that `bound` does not win.
Problem explainLockout(UpperBound bound, const World& world, const logic::Program& program);
/// `trial` has a setback.
Message describe(const BotTrial& trial, const SquareGrid& grid);

} // namespace diorama::grid
