#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

namespace diorama::grid {

/// Launches one of a type's attacks along a unit vector.
void launchMissile(GameState& game, const Definition& firedBy, int attack, FixedVec2 from, FixedVec2 along);
/// Those of enemies stand still while these are frozen.
void updateMissiles(Tick& tick);

} // namespace diorama::grid
