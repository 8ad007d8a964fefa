#pragma once

#include "engine/kinds/grid/game/state/World.h"

/// What can get from one cell to the next.
namespace diorama::grid {

/// Half the width of the player or an enemy.
constexpr Fixed bodyRadius = Fixed::from(0.25);

/// Who wants to pass.
struct Mover {
    enum class Doors : std::uint8_t {
        Open,           ///< Passes only a door that stands open.
        OpenOrUnlocked, ///< Also one that it could open.
        Unlocked,       ///< Only one that it could open, since any other may shut before it gets there.
    };

    /// The flags of the cells that keep it out.
    CellValue blockedBy = flag::blocksMovement;
    Doors doors = Doors::Open;
    int keys = 0;
    /// No step is too high for it.
    bool flies = false;
    /// It takes no drop that it could not climb again.
    bool isCareful = false;
    /// It may wait for a lift to be anywhere, if the player can work that or something has.
    bool waitsForLifts = false;

    constexpr Mover careful() const {
        Mover changed = *this;
        changed.isCareful = true;
        return changed;
    }

    /// Bodies that move this very tick.
    static constexpr Mover player() { return {}; }
    static constexpr Mover enemy() { return {flag::blocksMovement | flag::blocksEnemies}; }
    /// The same when they plan a route.
    static constexpr Mover playerRoute(int heldKeys) { return {player().blockedBy, Doors::Unlocked, heldKeys}; }
    static constexpr Mover enemyRoute() { return {enemy().blockedBy, Doors::OpenOrUnlocked}; }
};

/// Each thing that keeps a mover out of a cell.
struct Barriers {
    /// Or the map's edge.
    bool wall = false;
    /// A wall is passing through.
    bool slidingWall = false;
    /// One of `Mover::blockedBy`.
    bool flag = false;
    bool door = false;
    bool prop = false;
    /// A step too high, or too little headroom.
    bool height = false;
    bool thinWall = false;
    /// Only for a mover that is careful.
    bool drop = false;

    /// These depend on the way in.
    bool onEdge() const { return height || thinWall || drop; }
    bool any() const { return wall || slidingWall || flag || door || prop || onEdge(); }
};

/// The one question of passage, which movement, the enemies' routes, the checks and the bot all ask. `to` is `from` or
/// one of its neighbours, and either may be `noCell`.
Barriers barriersBetween(const World& world, Cell from, Cell to, Mover mover);
inline bool canPass(const World& world, Cell from, Cell to, Mover mover) {
    return !barriersBetween(world, from, to, mover).any();
}

/// Whether a body that stands at `from` can take a short step to `to`. It can get between just those cells that share a
/// side, which is what lets the checks reason by cells.
bool canStep(const World& world, FixedVec2 from, FixedVec2 to, Mover mover = Mover::player());
inline bool fits(const World& world, FixedVec2 at, Mover mover = Mover::player()) {
    return canStep(world, at, at, mover);
}
/// A body that has dropped off a ledge still overlaps it. This is where it is eased to in a tick.
FixedVec2 easedOffEdges(const World& world, FixedVec2 at, Mover mover = Mover::player());

/// The place itself if a body fits; else the middle of the nearest cell that is free but for a door, if one is nearby.
FixedVec2 nearestFreeSpot(const World& world, FixedVec2 at);

struct Spawn {
    FixedVec2 position;
    Angle angle = 0;
};
/// Where the player begins: at the entity named `entrance`, else at the level's start, else in the middle of the map;
/// but out of any obstacle.
Spawn playerStart(const World& world, std::string_view entrance = {});

/// The door that is not open enough to pass, or `nothing`.
int shutDoorAt(const World& world, Cell cell);
/// Whether someone with these keys can open a door by hand.
bool canOpen(const World& world, int door, int keys);

bool hasSlidingWall(const World& world, Cell cell);

} // namespace diorama::grid
