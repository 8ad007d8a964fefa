#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

namespace diorama::grid {

/// What the player takes to the next grid map: health, armour, the weapons and what those are paid from. Keys and
/// powers stay behind.
Properties belongingsOf(const GameState& game);
/// What the project no longer has is passed over.
void takeBelongings(Tick& tick, const Properties& belongings);
/// The lines of the tally.
std::vector<Score> scoresOf(const GameState& game);

} // namespace diorama::grid
