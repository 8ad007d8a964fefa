#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// How far an enemy sees, all around it.
constexpr Fixed sightRange = Fixed::fromInt(26);

/// Decides what a tank that no player drives does this tick.
Order think(Battle& battle, Unit& tank);

/// Makes a tank drive to a place, and report "arrived" there.
void march(const Battle& battle, Unit& tank, FixedVec2 place);

} // namespace diorama::tank
