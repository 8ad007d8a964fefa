#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

namespace diorama::grid {

/// The player touches an entity in their cell, which may be the exit or something to take. Returns whether its links
/// took them elsewhere.
bool touchEntity(Tick& tick, int index);
/// The player loots the bodies nearby, and touches all that is in their cell.
void collectItems(Tick& tick);

} // namespace diorama::grid
