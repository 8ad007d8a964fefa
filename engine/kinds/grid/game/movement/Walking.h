#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

/// How enemies and characters get about.
namespace diorama::grid {

/// A tick's step along a heading of at most unit length. False if it got less than half as far as it meant to.
/// One that `isCareful` does not go over a ledge.
bool moveCreature(GameState& game, int index, FixedVec2 heading, bool isCareful = false);
/// Takes it out of whatever has closed on it.
void freeCreature(World& world, int index);
void openUnlockedDoor(Tick& tick, Cell cell);

/// Has a creature walk to a place, whenever `updateWalk` is called for it.
void setGoal(World& world, int index, FixedVec2 goal);
/// The same for one that lives, which leaves off whatever it does. An enemy still notices the player.
void sendCreature(World& world, int index, FixedVec2 goal);
/// Sends one that stands idle to the next point of its patrol, if it has one.
void resumePatrol(World& world, int index);
void updateWalk(Tick& tick, int index);

/// Whether a step would take the player into an enemy that is awake.
bool bumpsIntoEnemy(const World& world, FixedVec2 from, FixedVec2 to);
/// The enemies' ways to a place, as the world stands.
FlowField findEnemyRoutes(const World& world, glm::ivec2 goal, int reach = DistanceField::longestReach);

} // namespace diorama::grid
