#pragma once

#include "engine/kinds/tank/game/Mission.h"
#include "engine/kinds/tank/game/Obstacles.h"

namespace diorama::tank {

/// Where the game puts a Point.
struct Site {
    FixedVec2 position;
    Heading heading = Heading::North;
    /// `noEntity` if the level lacks this point, and it was supplied.
    EntityId id = noEntity;
    /// The level's own place has no room for a tank. `position` is the nearest that has, if there is any.
    bool blocked = false;
    std::string name = {};
};

/// All the points that a game needs, in an order that follows from their places and not from their ids.
struct Sites {
    Site start;
    /// A duel always has one.
    std::optional<Site> secondStart;
    std::optional<Site> base;
    std::vector<Site> enemySpawns;
    std::vector<Site> bonusSpawns;
    std::vector<Site> goals;
    std::vector<Site> markers;

    /// What was supplied in `earlier` stays where it is, so that an edit does not shuffle a running game.
    static Sites find(const Obstacles& obstacles, const Mission& mission, const Sites* earlier = nullptr);

    std::optional<Box> baseBox() const;
};

} // namespace diorama::tank
