#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

namespace diorama::grid {

/// Turns and walks, and sets off whatever the player walks into.
void movePlayer(Tick& tick, const Input& input);

} // namespace diorama::grid
