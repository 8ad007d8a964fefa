#pragma once

#include "engine/kinds/grid/game/GameState.h"

/// Damage and death, and the missiles, blasts and floors that deal them.
namespace diorama::grid {

/// How near a shot or a missile must come to a body's middle.
constexpr Fixed hitRadius = Fixed::from(0.36);
constexpr Fixed blastRadius = Fixed::from(2.2);
/// Of an enemy's fall.
constexpr int dyingTicks = 40;

/// Within a quarter of `usual`.
int rollDamage(Random& random, int usual);
void hurtPlayer(Tick& tick, int damage);
/// Takes health, against which nothing that the player wears is any help.
void woundPlayer(Tick& tick, int damage);
void hurtEntity(Tick& tick, int index, int damage);
/// Burns a player who stands in a cell that hurts.
void applyFloorDamage(Tick& tick);
/// An enemy falls, or a prop blows up.
void updateDying(Tick& tick, int index);
void updateMissiles(Tick& tick);

} // namespace diorama::grid
