#pragma once

#include "engine/kinds/grid/game/GameState.h"

/// How enemies sense, move and attack.
namespace diorama::grid {

constexpr int attackTicks = 34;

/// Wakes an enemy that is idle.
void alertEnemy(Tick& tick, int index);
void alertEnemiesInSight(Tick& tick);
void alertEnemiesInEarshot(Tick& tick);
/// Runs a tick of a chase, an attack or a flinch, and leaves an entity in any other phase alone.
void updateEnemy(Tick& tick, int index);
/// Has a living creature leave off whatever it does, and walk to a place. An enemy still notices the player.
void sendCreature(World& world, int index, FixedVec2 goal);
/// Runs a tick of that walk.
void updateWalk(Tick& tick, int index);
/// Whether a step would take the player into an enemy that is awake.
bool bumpsIntoEnemy(const World& world, FixedVec2 from, FixedVec2 to);
/// The enemies' ways to a place, as the world stands.
FlowField findEnemyRoutes(const World& world, glm::ivec2 goal, int reach = DistanceField::longestReach);
/// Those near the player, with their sight and routes, for the editor.
std::vector<Actor> describeEnemies(const GameState& game);

} // namespace diorama::grid
