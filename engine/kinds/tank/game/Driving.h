#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// Turns and moves a tank for one tick.
void drive(const Battle& battle, Unit& tank, const Order& order, bool throughWalls = false);

/// Lets a conveyor carry a tank along, and a teleport take it.
void carry(const Battle& battle, Unit& tank, Events& events);

/// The order that takes a tank along a route, shooting what can be broken in its way. Legs are dropped as they are
/// done, and all of them if the tank has strayed.
Order followRoute(const Battle& battle, const Unit& tank, Route& route);

} // namespace diorama::tank
