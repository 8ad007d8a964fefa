#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

/// The player's weapons.
namespace diorama::grid {

/// What a shot would hit.
struct ShotHit {
    /// `nothing` if it is a wall.
    int entity = nothing;
    Fixed distance;
    /// The player's own, or the one that leads to the entity.
    Fixed slope = {};
};

/// From the player, along a unit vector. The aim is helped up or down to whatever can be hurt on that line of the plan.
ShotHit traceShot(const GameState& game, FixedVec2 along, Fixed range = AttackSpec::longestRange);
/// Null with empty hands.
const Definition* weaponInHand(const GameState& game);
/// Whether the player has what one attack costs.
bool canAfford(const GameState& game, const AttackSpec& attack);
/// The button that chooses a weapon.
Action slotAction(const Definition& weapon);
/// Changes weapon, reloads and fires. `pressed` went down in this tick.
void updateWeapon(Tick& tick, Actions held, Actions pressed);

} // namespace diorama::grid
