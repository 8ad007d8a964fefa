#pragma once

#include "engine/kinds/grid/game/movement/Walking.h"

/// How enemies sense, decide and attack.
namespace diorama::grid {

/// From the start of the wind-up until it goes on.
inline int attackTicks(const AttackSpec& attack) {
    constexpr int recovery = 20;
    return attack.windUpTicks + recovery;
}

/// The idle near the player wake if they see them, and else go on with their patrols.
void alertEnemiesInSight(Tick& tick);
void alertEnemiesInEarshot(Tick& tick);
/// Runs a tick of a chase, an attack or a flinch, and leaves an entity in any other phase alone.
void updateEnemy(Tick& tick, int index);
/// Those near the player, with their sight and routes, for the editor.
std::vector<Actor> describeEnemies(const GameState& game);

} // namespace diorama::grid
