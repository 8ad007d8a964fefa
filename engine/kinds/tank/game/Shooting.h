#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

constexpr Fixed shotRange = Fixed::fromInt(64);
/// Opposing shots cancel when their centres come this near on both axes.
constexpr Fixed cancelReach = Fixed::from(1.0);

/// Does nothing unless the tank has turned and reloaded.
void fire(Battle& battle, Unit& tank, Events& events);
void moveShots(Battle& battle, const Cheats& cheats, Events& events);
void hurt(Battle& battle, Unit& unit, int damage, Events& events);

/// The way that a tank at `from` must face to hit a unit at `to` with `margin` to spare, if they are in line and
/// nothing worse than `cover` is between them.
std::optional<Heading> lineOfFire(const Obstacles& obstacles, FixedVec2 from, FixedVec2 to, Obstacles::Cover cover,
                                  Fixed margin = {});

} // namespace diorama::tank
