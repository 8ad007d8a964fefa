#pragma once

#include "engine/kinds/grid/game/GameState.h"

/// The player's weapons.
namespace diorama::grid {

/// What a shot would hit.
struct ShotHit {
    /// `nothing` if it is a wall.
    int entity = nothing;
    Fixed distance;
};

/// From the player, along a unit vector.
ShotHit traceShot(const GameState& game, FixedVec2 along);
/// The button that chooses a weapon.
Action slotAction(const Definition& weapon);
/// Changes weapon, reloads and fires. `pressed` went down in this tick.
void updateWeapon(Tick& tick, Actions held, Actions pressed);

} // namespace diorama::grid
