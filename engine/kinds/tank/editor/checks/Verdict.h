#pragma once

#include "engine/core/Progress.h"
#include "engine/kinds/tank/game/TankGame.h"
#include "engine/world/Problem.h"

namespace diorama::tank {

/// Whether a level can be finished: the error "unfinishable" if it is proved that it cannot, and the warning "unproven"
/// if that is not proved but the bot does not finish, even when nothing can hurt it. Warns of points out of reach too.
/// `game` has just begun.
std::vector<Problem> checkFinishing(const TankGame& game, Assets& assets, Progress& progress);

} // namespace diorama::tank
