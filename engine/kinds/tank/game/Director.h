#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// All of a tick that no tank decides: arrivals, respawning, bonuses and the weather.
void direct(Battle& battle, const Cheats& cheats, Events& events);
/// Ends a tick: says who has won, unless a rule has.
void judge(Battle& battle, Events& events);

/// How many tanks the mission has yet to bring; 0 if there is no end to them.
int tanksToCome(const Battle& battle);
/// It takes the place of any other.
void placeBonus(Battle& battle, Bonus::Type type, FixedVec2 position, Events& events);
/// The nearest place to a point where a tank fits, and on which none but `self` stands.
std::optional<FixedVec2> vacancyNear(const Battle& battle, FixedVec2 point, const Unit* self = nullptr);

/// The player's tank at a site, or as near to it as walls and other tanks allow, shielded for a moment.
Unit freshPlayer(const Battle& battle, const Site& site);

} // namespace diorama::tank
