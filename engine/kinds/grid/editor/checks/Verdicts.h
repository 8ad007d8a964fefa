#pragma once

#include "engine/kinds/grid/editor/bot/GridBot.h"
#include "engine/kinds/grid/editor/checks/UpperBound.h"
#include "engine/world/Problem.h"

/// Saying why a level cannot be finished, or was not.
namespace diorama::grid {

/// Whether a level has an exit, or anything that wins it, goes to another or makes an exit.
bool hasAnEnd(const World& world, const logic::Program& program);
/// The error for a level that has one, and that `bound` does not win.
Problem explainLockout(UpperBound bound, const World& world, const logic::Program& program);
/// `trial` has a setback.
Message describe(const BotTrial& trial, const SquareGrid& grid);

} // namespace diorama::grid
