#pragma once

#include "engine/kinds/grid/game/GameState.h"

namespace diorama::grid {

/// Starts a door opening, whatever its lock.
void openDoor(Tick& tick, int door);
/// The player opens a door, or is told why not.
void tryDoor(Tick& tick, int door);
void updateDoor(Tick& tick, int door);

} // namespace diorama::grid
