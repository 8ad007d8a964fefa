#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// Brings the mission's tanks, wave by wave or by chance. A level never waits for a tank that cannot be fought: none
/// comes from a spawn that is cut off while another is not, and one that is shut in for good is brought out.
void bringTanks(Battle& battle, Events& events);

/// Makes a tank at the nearest free place to a site. Null if there is no room, or too many are in play.
Unit* spawnTank(Battle& battle, const TankType& type, const Site& site, Events& events);

/// One of the few sites nearest to the player, so that a huge level is as busy as a small one.
const Site& siteInTurn(const Battle& battle, const std::vector<Site>& sites, int turn);

/// A tank that the mission has yet to bring.
struct Arrival {
    /// Null if its type will be drawn as it comes.
    const TankType* type = nullptr;
    /// Null in a level without waves.
    const Wave* wave = nullptr;
    bool carriesBonus = false;
};

/// How many there are; 0 if there is no end to them.
int tanksToCome(const Battle& battle);
/// The one that comes after `skipped` others.
Arrival upcoming(const Battle& battle, int skipped = 0);

} // namespace diorama::tank
