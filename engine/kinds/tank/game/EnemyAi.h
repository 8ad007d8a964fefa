#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// How far an enemy sees, all around it.
constexpr Fixed sightRange = Fixed::fromInt(26);

/// Decides what an enemy does this tick.
Order think(Battle& battle, Unit& enemy);

} // namespace diorama::tank
