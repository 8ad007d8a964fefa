#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// Where the players' points came from, in rows that add up to their score, and then that score.
std::vector<Score> tallyOf(const Battle& battle);

} // namespace diorama::tank
