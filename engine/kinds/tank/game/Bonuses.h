#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// Lets bonuses appear at their points, be taken and fade, and their powers run out.
void updateBonuses(Battle& battle, Events& events);

/// One that fades after a while. Null if too many are in play.
Bonus* placeBonus(Battle& battle, const BonusType& type, FixedVec2 position, Events& events);

/// By their shares. Null if none has any.
const BonusType* drawBonus(Battle& battle);

/// Takes one out of the battle, and leaves word for the rules.
void endBonus(Battle& battle, std::size_t index, int taker = nobody);

/// Makes the walls around the base unbreakable if `ticksFortified` says so, and else what they were.
void updateFort(Battle& battle);

} // namespace diorama::tank
