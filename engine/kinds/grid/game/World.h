#pragma once

#include "engine/core/Hash.h"
#include "engine/kinds/grid/game/EntityTable.h"

namespace diorama::grid {

enum class Phase : std::uint8_t {
    Waiting, ///< Absent until a link fires.
    Idle,
    Chasing,
    Attacking,
    Flinching,
    Dying,
    Dead, ///< An enemy's body, which stays.
    Gone,
    Opening,
    Open,
    Closing,
};

/// What has become of a thing.
struct Live {
    FixedVec2 position;
    /// A unit vector.
    FixedVec2 facing;
    /// How far a door has slid, from 0 to 1.
    Fixed open;
    int wounds = 0;
    /// Ticks in this phase; for a walker, ticks walked.
    int timer = 0;
    int cooldown = 0;
    Phase phase = Phase::Idle;
    /// A switch is on, a trigger or moving wall spent, a lamp the other way, a door held open, a body searched.
    bool fired = false;
    /// It is in `World::stirred`.
    bool stirred = false;

    bool isAlive() const { return phase >= Phase::Idle && phase <= Phase::Flinching; }
    void enter(Phase next) {
        phase = next;
        timer = 0;
    }
};

/// A wall that is moving, or has moved.
struct Slide {
    Cell from = noCell;
    int side = 0;
    int distance = 0;
    Fixed progress;
    /// Its values in `Terrain::walls` and `Terrain::faces`.
    CellValue wall = 0;
    std::array<CellValue, sideCount> faces{};

    bool isMoving() const { return progress < Fixed::fromInt(distance); }
};

/// A level as play has changed it, with the rules of its walls, doors and links. The game, the editor's views and the
/// checks all ask this, so they cannot disagree. Making one costs nothing for each cell.
class World {
public:
    /// Half the width of the player or an enemy.
    static constexpr Fixed bodyRadius = Fixed::from(0.25);

    /// One teleport can lead to the next, and this ends a loop of them.
    static constexpr int mostTeleportsAtOnce = 8;

    struct Start {
        FixedVec2 position;
        Angle angle = 0;
    };
    /// What a source's links did.
    struct Firing {
        /// The targets that changed.
        std::vector<int> answered;
        /// Where the player is to go.
        int teleport = nothing;
    };

    World(const Level& level, Assets& assets);
    /// Goes on in an edited level. A thing that was moved or retyped is where and what the level now says.
    void adopt(const Level& level, Assets& assets);

    const Terrain& terrain() const { return terrain_; }
    const Properties& settings() const { return *settings_; }
    const Cast& cast() const { return *cast_; }
    const std::shared_ptr<const Cast>& sharedCast() const { return cast_; }
    const Thing& thing(int index) const { return (*cast_)[index]; }
    const Live& live(int index) const { return lives_[index]; }
    /// For changing a thing. From then on it is among `stirred`.
    Live& stir(int index);
    /// The things that have ever changed: only these need ticking.
    const std::vector<int>& stirred() const { return stirred_; }
    const std::vector<Slide>& slides() const { return slides_; }
    /// Differs whenever the lamps or the switches do.
    std::uint64_t lookStamp() const { return lookStamp_; }
    /// Visits each thing that is now in the area.
    void forEachIn(const Area& area, const std::function<void(int thing)>& visit) const;

    bool isLit(int index) const;
    bool canBeHurt(int index) const { return thing(index).canDie() && lives_[index].isAlive(); }
    bool isLivingEnemy(int index) const { return thing(index).role() == Role::Enemy && lives_[index].isAlive(); }
    /// The solid prop that stands in a cell, or `nothing`.
    int propAt(Cell cell) const;
    /// The door that is not open enough to pass, or `nothing`.
    int shutDoorAt(Cell cell) const;
    /// The switch that shows on this side of a wall, or `nothing`.
    int switchAt(Cell cell, int side) const;
    /// The same, unless it is spent.
    int readySwitchAt(Cell cell, int side) const;
    /// Whether a player with these keys can open a door by hand.
    bool opensFor(int door, int keys) const;
    /// The door in a cell that they cannot, or `nothing`.
    int lockedDoorAt(Cell cell, int keys) const;
    /// Walls, solid props and cells that block movement; not doors.
    bool isObstacle(Cell cell) const { return isBarred(cell, flag::blocksMovement) || propAt(cell) != nothing; }
    bool isOpaque(Cell cell) const { return isBarred(cell, 0) || shutDoorAt(cell) != nothing; }
    Trace look(FixedVec2 from, FixedVec2 along, Fixed limit) const;
    bool canSee(FixedVec2 from, FixedVec2 to) const;
    /// Whether a body can stand here, if `barring` flags keep it out. It can get between just those cells that share a
    /// side, which is what lets the checks reason by cells.
    bool fits(FixedVec2 at, CellValue barring = flag::blocksMovement) const;
    /// The place itself if a body fits; else the middle of the nearest cell with no obstacle, if there is one nearby.
    FixedVec2 refuge(FixedVec2 at) const;
    /// Where the player begins: at the level's start or else in the middle of the map, but out of any obstacle.
    Start start() const;

    /// The triggers and, for one who `walked`, the teleports that going into a cell sets off. `from` may be `noCell`.
    std::vector<int> tripped(Cell from, Cell to, bool walked) const;
    Firing fire(int source);
    /// What a link does to a target other than a teleport. False if that is nothing.
    bool answer(int target);
    /// Takes a thing out of the level.
    void remove(int index);

    /// Whether what was placed in a cell stops a moving wall, whatever has become of it since.
    bool isFurnished(Cell cell) const;
    /// How far the wall in a cell can move toward a side, up to `most`.
    int roomToSlide(Cell cell, int side, int most) const;
    /// Pushes a push wall toward a side. False if there is none, or it has no room.
    bool push(Cell cell, int side);
    /// Moves each moving wall on by this many cells.
    void advanceSlides(Fixed step);

    void addTo(Hasher& hasher) const;

private:
    bool isBarred(Cell cell, CellValue barring) const;

    bool startSlide(Cell cell, int side, int most);
    void lift(Slide& slide);
    void land(const Slide& slide);
    void recast(std::shared_ptr<const Cast> cast);

    Terrain terrain_;
    std::shared_ptr<const Properties> settings_;
    std::shared_ptr<const Cast> cast_;
    std::vector<Live> lives_;
    std::vector<int> stirred_;
    std::vector<Slide> slides_;
    std::uint64_t lookStamp_ = 0;
};

} // namespace diorama::grid
