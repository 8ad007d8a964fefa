#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

namespace diorama::grid {

/// Floors and ceilings that move. A lift is at home, where it was placed, or away.

/// Or on its way there.
inline bool isLiftAway(const EntityState& lift) {
    return lift.phase == Phase::Opening || lift.phase == Phase::Open;
}

/// As a link or a rule does.
void sendLift(World& world, int lift, bool away);
/// The player has stepped onto a lift, or used it from beside it. If it is theirs to work, it goes to its other end.
void workLift(Tick& tick, int lift, bool hasBoarded);
void updateLift(Tick& tick, int lift);

} // namespace diorama::grid
