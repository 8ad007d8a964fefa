#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// What the bot does about shots and enemies at this moment. `me` is its tank.

/// Shoots down the most pressing shot, or gets out of its way.
std::optional<Order> evade(const Battle& battle, const Unit& me);

/// Fires at the nearest foe that will be in line when the shot gets there.
std::optional<Order> attack(const Battle& battle, const Unit& me);

/// Whether a step that way would take it into a shot's path.
bool leadsIntoFire(const Battle& battle, const Unit& me, Heading heading);

} // namespace diorama::tank
