#pragma once

#include "engine/kinds/tank/game/Scenery.h"

namespace diorama::tank {

/// An object or a point that has a name.
struct Landmark {
    /// Its id in the level.
    EntityId line = noEntity;
    std::string name;
    Marker marker;
    bool isObject = false;
    /// A point covers a small square.
    Footprint footprint;
    Block block = Block::Decoration;

    bool stopsTanks() const { return block == Block::Solid || block == Block::Water; }
};

/// What rules can name in a level, under ids of their own. A level's ids are only its lines' numbers, and change with
/// a comment or with saving, whereas these follow from the name and the order among its bearers. So the rules' state,
/// and with it a replay or a save, outlasts such changes.
class Landmarks {
public:
    /// Stands for a base that has no name.
    static constexpr EntityId unnamedBase = 1;

    Landmarks() = default;
    /// Those that have kept their name since `earlier` keep their id.
    /// Tanks and bonuses are left out: they come and go, and the machine gives them ids.
    Landmarks(const Level& level, Assets& assets, const Definitions& types, const Landmarks& earlier);

    const std::map<EntityId, Landmark>& all() const { return byId_; }
    /// Null if there is none.
    const Landmark* find(EntityId id) const;
    /// `noEntity` if that line has no name.
    EntityId idOfLine(EntityId line) const;
    /// As the machine is to see them. A base has the type "base".
    Entities entities() const;

private:
    void add(EntityId id, Landmark landmark);

    std::map<EntityId, Landmark> byId_;
    std::map<EntityId, EntityId> idsByLine_;
};

} // namespace diorama::tank
