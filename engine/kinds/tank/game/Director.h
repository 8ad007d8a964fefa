#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// All of a tick that no tank decides: arrivals, respawning, bonuses, the weather, and who has won.
void direct(Battle& battle, const Cheats& cheats, Events& events);

/// The player's tank at a site, or as near to it as walls and other tanks allow, shielded for a moment.
Unit freshPlayer(const Battle& battle, const Site& site);

} // namespace diorama::tank
