#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

namespace diorama::grid {

/// Writes a game's state, or reads one into a game that has not ticked. Entities go by id, types by key and cells by
/// column and row, so that a save fits a level that has been edited since. Only what play has changed is written.
void visitGameState(StateFields& fields, GameState& game);

} // namespace diorama::grid
