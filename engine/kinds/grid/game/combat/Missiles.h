#pragma once

#include "engine/kinds/grid/game/movement/Sight.h"
#include "engine/kinds/grid/game/state/GameState.h"

namespace diorama::grid {

/// Launches one of a type's attacks.
void launchMissile(GameState& game, const Definition& firedBy, int attack, const Line& line);
/// Those of enemies stand still while these are frozen.
void updateMissiles(Tick& tick);

} // namespace diorama::grid
