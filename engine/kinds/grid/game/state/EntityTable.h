#pragma once

#include "engine/kinds/grid/game/state/Definitions.h"
#include "engine/kinds/grid/game/state/Terrain.h"

#include <bitset>

namespace diorama::grid {

/// In place of an index, as of an entity or a weapon.
constexpr int nothing = -1;

/// How a lift moves the floors and ceilings of its area.
struct LiftMotion {
    /// In eighths.
    int floorTravel = 0;
    int ceilingTravel = 0;
    /// The share of the way that it goes in a tick.
    Fixed pace;
    /// 0 if it stays.
    int returnTicks = 0;
    bool isStairs = false;
};

/// An entity with its properties worked out. Entities are numbered in order of id.
struct PlacedEntity {
    EntityId id = noEntity;
    const Definition* type = nullptr;
    FixedVec2 position;
    /// `noCell` off the map.
    Cell cell = noCell;
    Angle angle = 0;
    /// A key's or a lock's index among `keyColours`, or `nothing`.
    int colour = nothing;
    /// The counter that a door needs above 0; empty if it has no lock.
    std::string keyCounter;
    /// As bits of `Player::keys`: the key that a door needs, or those that taking this gives.
    int keyBits = 0;
    /// A switch or a decal shows on side n of its wall if bit n is set.
    int sides = 0;
    int brightness = 0;
    /// These two are in cells.
    int reach = 0;
    int slideDistance = 0;
    /// What a trigger or a lift covers.
    Area area;
    LiftMotion motion;
    /// Of a decal over the floor before it, in eighths.
    int elevation = 0;
    /// Per cent.
    int volume = 0;
    Colour tint = Colour::rgb(0xFFFFFF);
    Waver waver = Waver::Steady;
    Transparency transparency = Transparency::Solid;
    Slide slide = Slide::Aside;
    bool hangs = false;
    bool waits = false;
    bool remote = false;
    bool repeats = false;
    bool deaf = false;
    /// A lamp or a sound is on, or a prop shines.
    bool lit = false;
    /// Its sprite, or a door's texture. Empty if it is not seen.
    std::string look;
    /// A lift's, or a placed sound's.
    std::string sound;
    std::string message;
    /// What rules call it, in lower case.
    std::string name;
    /// The points of a patrol, with its post last; or none.
    std::vector<FixedVec2> patrol;
    /// Links that lead nowhere are left out.
    std::vector<int> targets;

    /// All but `targets`.
    static PlacedEntity from(const Entity& source, const Definitions& definitions, const SquareGrid& grid);
    /// One that is not in the level's file.
    static PlacedEntity spawned(EntityId id, const std::string& type, FixedVec2 position, Angle angle,
                                const Definitions& definitions, const SquareGrid& grid);

    Role role() const { return type->role; }
    bool showsOn(int side) const { return (sides >> side & 1) != 0; }
    int keyBit() const { return keyBits; }
    bool isCollectable() const { return type->isCollectable(); }
    bool isLinkTarget() const {
        return waits || role() == Role::Door || role() == Role::Lamp || role() == Role::Teleport ||
               role() == Role::MovingWall || role() == Role::Enemy || role() == Role::Lift || role() == Role::Sound;
    }
    /// Whether links and rules turn it on and off.
    bool isSwitched() const { return role() == Role::Lamp || role() == Role::Sound; }
    /// How far a lift takes one of its cells, given how far it takes the furthest. In eighths.
    int travelAt(glm::ivec2 place, int whole) const;
    bool canDie() const { return role() == Role::Enemy || (role() == Role::Prop && type->health > 0); }
};

/// A level's entities as they were placed, to be found by number, id or place. It never changes.
class EntityTable {
public:
    struct Occupant {
        Cell cell = noCell;
        int entity = nothing;
    };

    EntityTable(const Level& level, std::shared_ptr<const Definitions> definitions);

    const std::shared_ptr<const Definitions>& definitions() const { return definitions_; }
    /// What it was made from.
    const Entities& source() const { return source_; }
    int size() const { return static_cast<int>(all_.size()); }
    const PlacedEntity& operator[](int entity) const { return all_[entity]; }
    const std::vector<PlacedEntity>& all() const { return all_; }
    /// The counters that doors need, by their bit in `Player::keys`: the three colours, and then the level's own. Doors
    /// with more than fit share a bit that is never set, so no route is planned through them.
    const std::vector<std::string>& keys() const { return keys_; }
    /// The bits of those that a pickup of this type gives.
    int keysGivenBy(const Definition& type) const;
    int find(EntityId id) const;
    /// The first of this role on the map, or `nothing`.
    int first(Role role) const;
    /// Where the triggers and lifts that cover a cell must lie; mostly nowhere.
    Area triggersOver(Cell cell) const {
        return covered_[cell % filterSize] ? Area::around(grid_->place(cell), triggerReach_) : Area();
    }

    std::span<const Occupant> at(Cell cell) const {
        return cell != noCell && occupied_[cell % filterSize] ? between(cell, cell) : std::span<const Occupant>();
    }
    /// The first entity in a cell that `matches`, or `nothing`.
    template <class Matches>
    int firstAt(Cell cell, Matches matches) const {
        const auto occupants = at(cell);
        const auto found = std::find_if(occupants.begin(), occupants.end(),
                                        [&](Occupant occupant) { return matches(occupant.entity); });
        return found == occupants.end() ? nothing : found->entity;
    }
    int at(Cell cell, Role role) const {
        return firstAt(cell, [&](int entity) { return all_[entity].role() == role; });
    }
    /// False for nearly every cell that has no door and no solid prop, and quicker than a search.
    bool mayBlock(Cell cell) const { return cell != noCell && blocking_[cell % filterSize]; }
    /// Of several in a cell, only the first works.
    int doorAt(Cell cell) const { return mayBlock(cell) ? at(cell, Role::Door) : nothing; }
    /// Of several over a cell, only the first moves it.
    int liftAt(Cell cell) const {
        return lifts_.empty() || cell == noCell || liftNumbers_[cell] == 0 ? nothing : lifts_[liftNumbers_[cell] - 1];
    }
    const std::vector<int>& lifts() const { return lifts_; }
    const std::vector<int>& sounds() const { return sounds_; }
    bool hasColouredLight() const { return hasColouredLight_; }
    void forEachIn(const Area& area, const std::function<void(int entity)>& visit) const;

private:
    static constexpr int filterSize = 65'521;

    std::span<const Occupant> between(Cell first, Cell last) const;
    void numberKeys();
    void addLift(const Area& area);

    std::shared_ptr<const Definitions> definitions_;
    std::shared_ptr<const SquareGrid> grid_;
    Entities source_;
    std::vector<PlacedEntity> all_;
    std::vector<Occupant> occupants_;
    std::vector<std::string> keys_;
    /// These spare most cells a search: for entities in them, for those that block, and for triggers over them.
    std::bitset<filterSize> occupied_;
    std::bitset<filterSize> blocking_;
    std::bitset<filterSize> covered_;
    int triggerReach_ = 0;
    std::vector<int> lifts_;
    /// By cell, its lift's place in `lifts_`, from 1.
    Layer liftNumbers_;
    std::vector<int> sounds_;
    bool hasColouredLight_ = false;
};

} // namespace diorama::grid
