#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

namespace diorama::grid {

/// Starts a door opening, whatever its lock.
void openDoor(Tick& tick, int door);
/// Lets go of a door that is held open. It shuts as soon as nobody is in its way, and its lock holds again.
void closeDoor(World& world, int door);
/// The player opens a door, or is told why not.
void tryDoor(Tick& tick, int door);
void updateDoor(Tick& tick, int door);

} // namespace diorama::grid
