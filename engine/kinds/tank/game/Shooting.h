#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

constexpr Fixed shotRange = Fixed::fromInt(64);
/// Opposing shots cancel when their centres come this near on both axes.
constexpr Fixed cancelReach = Fixed::from(1.0);

/// Does nothing unless the tank has turned and reloaded.
void fire(Battle& battle, Unit& tank, Events& events);
void moveShots(Battle& battle, const Cheats& cheats, Events& events);
/// Whether a shot stops at a unit, and does not pass through it.
bool stopsAt(const Battle& battle, const Shot& shot, const Unit& unit);

/// Sets off the mines that tanks are on, and the blasts whose time has come.
void detonate(Battle& battle, const Cheats& cheats, Events& events);

/// `by` is the player who did it, if one did.
void hurt(Battle& battle, Unit& unit, int damage, Events& events, int by = nobody);

/// The way that a tank at `from` must face to hit a unit that reaches `half` around `to` with `margin` to spare, if
/// they are in line and nothing worse than `cover` is between them.
std::optional<Heading> lineOfFire(const Obstacles& obstacles, FixedVec2 from, FixedVec2 to, Obstacles::Cover cover,
                                  Fixed margin = {}, Fixed half = tankHalf);

} // namespace diorama::tank
