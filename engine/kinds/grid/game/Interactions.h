#pragma once

#include "engine/kinds/grid/game/GameState.h"

/// What the player sets off. The checks call these too, so they cannot drift from the game.
namespace diorama::grid {

/// The player has come into their cell: by a step from `from` if they `walked`, or else from nowhere.
void enterCell(Tick& tick, Cell from, bool walked);
/// Fires a source's links, shows its message, and returns whether that took the player elsewhere.
bool activate(Tick& tick, int source);
/// Throws the switch on this side of a wall, or else pushes the wall. False if it does neither.
bool useWall(Tick& tick, Cell wall, int side);
/// Uses whatever is within reach ahead.
void useAhead(Tick& tick);

} // namespace diorama::grid
