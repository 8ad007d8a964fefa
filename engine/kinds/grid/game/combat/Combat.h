#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

/// Damage and death, and the blasts and floors that deal them.
namespace diorama::grid {

/// How near a shot or a missile must come to a body's middle.
constexpr Fixed hitRadius = Fixed::from(0.36);
constexpr Fixed blastRadius = Fixed::from(2.2);
/// Of an enemy's fall.
constexpr int dyingTicks = 40;

/// Within a quarter of `usual`.
int rollDamage(Random& random, int usual);
void hurtPlayer(Tick& tick, int damage);
void hurtEntity(Tick& tick, int index, int damage);
/// Burns a player who stands in a cell that hurts.
void applyFloorDamage(Tick& tick);
/// An enemy falls, or a prop blows up.
void updateDying(Tick& tick, int index);

struct Blast {
    FixedVec2 middle;
    Fixed radius;
    /// In its middle, falling to none at its edge.
    int damage = 0;
    /// An enemy's spares enemies, and does all its damage to the player; any other does half.
    bool isEnemys = false;
    /// As a missile's.
    Fixed level = {};
};
void detonate(Tick& tick, const Blast& blast);
/// What the player's attack does, given its own damage.
int playersDamage(const GameState& game, int damage);

} // namespace diorama::grid
