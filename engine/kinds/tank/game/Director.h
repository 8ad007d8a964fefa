#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// All of a tick that no tank decides: arrivals, respawning, bonuses, drops and the weather.
void direct(Battle& battle, const Cheats& cheats, Events& events);

/// Whether what the mission asks is done, just now.
bool isMissionDone(const Battle& battle);
/// Ends a tick: says who has won, unless a rule has.
void judge(Battle& battle, Events& events);

/// Gives a player a new tank at a site, or as near to it as walls and other tanks allow, shielded for a moment.
void deployPlayer(Battle& battle, int player, const Site& site);

/// Where a player's next tank appears. A partner without a start of their own joins the other player.
Site startOf(const Battle& battle, int player);

/// Puts in the tank or the bonus that a line places, if its type is known.
void deployPlaced(Battle& battle, const Marker& marker, EntityId line);

} // namespace diorama::tank
