#pragma once

#include "engine/kinds/grid/game/Definitions.h"
#include "engine/kinds/grid/game/Terrain.h"

#include <bitset>

namespace diorama::grid {

/// In place of a thing's number.
constexpr int nothing = -1;

/// An entity with its properties worked out. Things are numbered in order of id.
struct Thing {
    EntityId id = noEntity;
    const Definition* type = nullptr;
    FixedVec2 position;
    /// `noCell` off the map.
    Cell cell = noCell;
    Angle angle = 0;
    /// A key's or a lock's index among `keyColours`, or `nothing`.
    int colour = nothing;
    /// A switch shows on side n of its wall if bit n is set.
    int sides = 0;
    int brightness = 0;
    /// In cells: a lamp's reach, or how far a wall moves.
    int reach = 0;
    /// What a trigger covers.
    Area area;
    bool waits = false;
    bool remote = false;
    bool repeats = false;
    bool deaf = false;
    bool lit = false;
    /// Its sprite, or a door's texture. Empty if it is not seen.
    std::string look;
    std::string message;
    /// Links that lead nowhere are left out.
    std::vector<int> targets;

    /// All but `targets`.
    static Thing from(const Entity& entity, const Catalogue& catalogue, const SquareGrid& grid);

    Role role() const { return type->role; }
    int keyBit() const { return colour == nothing ? 0 : 1 << colour; }
    bool isCollectable() const { return role() == Role::Key || role() == Role::Weapon || role() == Role::Pickup; }
    bool answersLinks() const {
        return waits || role() == Role::Door || role() == Role::Lamp || role() == Role::Teleport ||
               role() == Role::MovingWall || role() == Role::Enemy;
    }
    bool canDie() const { return role() == Role::Enemy || (role() == Role::Prop && type->health > 0); }
};

/// A level's things as they were placed, to be found by number, id or place. It never changes.
class Cast {
public:
    struct Spot {
        Cell cell = noCell;
        int thing = nothing;
    };

    Cast(const Level& level, std::shared_ptr<const Catalogue> catalogue);

    const std::shared_ptr<const Catalogue>& catalogue() const { return catalogue_; }
    const Entities& entities() const { return entities_; }
    int size() const { return static_cast<int>(things_.size()); }
    const Thing& operator[](int thing) const { return things_[thing]; }
    const std::vector<Thing>& things() const { return things_; }
    int find(EntityId id) const;
    /// The first of this role on the map, or `nothing`.
    int first(Role role) const;
    /// Where the triggers that cover a cell must lie; mostly nowhere.
    Area triggersOver(Cell cell) const {
        return covered_[cell % filterSize] ? Area::around(grid_->place(cell), triggerReach_) : Area();
    }

    std::span<const Spot> at(Cell cell) const {
        return cell != noCell && occupied_[cell % filterSize] ? between(cell, cell) : std::span<const Spot>();
    }
    /// The first thing in a cell that `matches`, or `nothing`.
    template <class Matches>
    int firstAt(Cell cell, Matches matches) const {
        const auto spots = at(cell);
        const auto found = std::find_if(spots.begin(), spots.end(), [&](Spot spot) { return matches(spot.thing); });
        return found == spots.end() ? nothing : found->thing;
    }
    int at(Cell cell, Role role) const {
        return firstAt(cell, [&](int thing) { return things_[thing].role() == role; });
    }
    void forEachIn(const Area& area, const std::function<void(int thing)>& visit) const;

private:
    static constexpr int filterSize = 65'521;

    std::span<const Spot> between(Cell first, Cell last) const;

    std::shared_ptr<const Catalogue> catalogue_;
    std::shared_ptr<const SquareGrid> grid_;
    Entities entities_;
    std::vector<Thing> things_;
    std::vector<Spot> spots_;
    /// These two spare most cells a search for things in them, and for triggers over them.
    std::bitset<filterSize> occupied_;
    std::bitset<filterSize> covered_;
    int triggerReach_ = 0;
};

} // namespace diorama::grid
