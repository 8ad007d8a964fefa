#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

/// What the player sets off. The checks call these too, so they cannot drift from the game.
namespace diorama::grid {

/// The player has come into their cell: by a step from `from` if they `walked`, or else from nowhere.
void enterCell(Tick& tick, Cell from, bool walked);
/// Tells the rules what the player has left and entered between two cells, either of which may be `noCell`. One who
/// has not `walked` does not enter a teleport, or no two could lead to each other.
void raiseCrossing(Tick& tick, Cell from, Cell to, bool walked);
/// Does nothing once a tick has had a loop of teleports. Returns whether the player went.
bool teleportPlayer(Tick& tick, FixedVec2 to, Angle facing);
/// What a link, or a rule's `fire`, does to an entity.
void fireEntity(Tick& tick, int target);
/// Shows that something has appeared.
void announceArrival(Tick& tick, FixedVec2 at);
/// Fires a source's links, shows its message, and returns whether that took the player elsewhere.
bool activate(Tick& tick, int source);
/// Throws the switch on this side of a wall, or else pushes the wall. False if it does neither.
bool useWall(Tick& tick, Cell wall, int side);
/// The entity in front of the player whose `used` a rule waits for, switches and shut doors apart; or `nothing`.
int usableAhead(const GameState& game);
/// Uses whatever is within reach ahead.
void useAhead(Tick& tick);

} // namespace diorama::grid
