#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

namespace diorama::grid {

/// Wakes an enemy that is idle.
void alertEnemy(Tick& tick, int index);

} // namespace diorama::grid
