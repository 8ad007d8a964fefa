#pragma once

#include "engine/kinds/tank/game/Obstacles.h"

namespace diorama::tank {

/// A straight part of a route.
struct Leg {
    FixedVec2 end;
    Heading heading = Heading::North;
};

struct Route {
    /// The next one is last.
    std::vector<Leg> legs;
    /// If not, the legs lead as near as the search came.
    bool arrives = false;
    /// The search saw every place that can be reached.
    bool exhaustive = false;
};

/// Finds ways over a lattice of whole coordinates. It works out the lattice only where a search goes, and keeps that
/// until told to forget it. This is a cache and not state: a copy starts empty, and answers alike.
class Navigator {
public:
    enum class Passage : std::uint8_t {
        Open,
        Breakable,
        /// A tank does not fit here, but might within half a step.
        Tight,
        Closed,
    };

    struct Query {
        FixedVec2 from;
        Heading heading = Heading::North;
        FixedVec2 to;
        /// Being in line with the target and this near is as good as being on it.
        int reach = 0;
        /// How many places may be looked at.
        int budget = 4096;
        /// Others' tanks, to be kept clear of if that costs little.
        std::span<const FixedVec2> avoided = {};
        /// Whether it can shoot its way through.
        bool hasGun = true;
        /// Whether it keeps clear of mines and barrels, if it can.
        bool isWary = false;
    };

    /// For tanks of one size. With a cannon, steel can be broken.
    explicit Navigator(int size = usualTankSize, bool hasCannon = false)
        : half_(halfOfSize(size)), hasCannon_(hasCannon) {}
    Navigator(const Navigator& other) : half_(other.half_), hasCannon_(other.hasCannon_), obstacle_(other.obstacle_) {}
    Navigator& operator=(const Navigator&) = delete;

    bool hasCannon() const { return hasCannon_; }

    /// For changed obstacles. `obstacle` is closed as well.
    void reset(std::optional<Box> obstacle = std::nullopt);
    /// For something that broke there.
    void forget(const Box& box);

    Passage passageAt(const Obstacles& obstacles, glm::ivec2 place);
    /// Whether a tank there would touch a mine or a barrel.
    bool isDangerous(const Obstacles& obstacles, glm::ivec2 place) { return nodeAt(obstacles, place).isDangerous; }
    /// The legs of a route through a teleport end there.
    Route findRoute(const Obstacles& obstacles, const Query& query);
    /// Visits the places that are joined to `from` by passages no worse than `worst`, nearest first, until `visit`
    /// returns false. Returns whether it saw them all.
    bool flood(const Obstacles& obstacles, glm::ivec2 from, Passage worst,
               const std::function<bool(glm::ivec2)>& visit);
    /// The point itself if a tank fits there, or else the nearest that is open, if there is one within 64 units.
    std::optional<FixedVec2> nearestRoom(const Obstacles& obstacles, FixedVec2 point);

    static std::uint32_t packed(glm::ivec2 place);
    static glm::ivec2 unpacked(std::uint64_t bits);
    static glm::ivec2 placeOf(FixedVec2 point);
    static FixedVec2 pointOf(glm::ivec2 place) { return {Fixed::fromInt(place.x), Fixed::fromInt(place.y)}; }

private:
    static constexpr int tileSide = 16;
    struct Node {
        std::uint32_t search = 0;
        std::int32_t cost = 0;
        Passage passage = Passage::Open;
        Heading arrival = Heading::North;
        bool settled = false;
        bool isDangerous = false;
        bool isOnTeleport = false;
        /// The place before it on the best way, packed. After a teleport it is not a neighbour.
        std::uint32_t from = 0;
    };
    using Tile = std::array<Node, tileSide * tileSide>;

    Node& nodeAt(const Obstacles& obstacles, glm::ivec2 place);
    void survey(const Obstacles& obstacles, glm::ivec2 corner, Tile& tile) const;
    bool fits(const Obstacles& obstacles, FixedVec2 point) const;
    bool fitsWithNudge(const Obstacles& obstacles, FixedVec2 point) const;
    std::vector<Leg> legsTo(const Obstacles& obstacles, glm::ivec2 start, glm::ivec2 end);

    /// Where a step leads: to the place beside, or through a teleport.
    glm::ivec2 step(const Obstacles& obstacles, glm::ivec2 place, const Node& node, Heading heading);

    Fixed half_;
    bool hasCannon_;
    std::optional<Box> obstacle_;
    std::unordered_map<std::uint32_t, Tile> tiles_;
    Tile* lastTile_ = nullptr;
    std::uint32_t lastKey_ = 0;
    std::uint32_t search_ = 0;
};

} // namespace diorama::tank
