#include "engine/kinds/tank/game/Navigator.h"

#include <deque>
#include <queue>

namespace diorama::tank {
namespace {

constexpr Fixed halfStep = Fixed::from(0.5);

constexpr int stepCost = 4;
constexpr int turnCost = 6;
constexpr int breakingCost = 10;
constexpr int crowdCost = 24;
constexpr int dangerCost = 120;

glm::ivec2 stepOf(Heading heading) {
    const FixedVec2 step = toward(heading, Fixed::fromRaw(1));
    return {step.x.raw, step.y.raw};
}

/// The fewest steps that could bring a place in line with the target, and within reach of it.
int stepsLeft(glm::ivec2 place, glm::ivec2 target, int reach) {
    const glm::ivec2 apart = glm::abs(target - place);
    return std::min(apart.x, apart.y) + std::max(0, std::max(apart.x, apart.y) - reach);
}

int costOfCrowd(glm::ivec2 place, std::span<const FixedVec2> tanks) {
    const Box near = Box::around(Navigator::pointOf(place), tankHalf * 2);
    const auto isNear = [&](FixedVec2 tank) { return near.overlaps({tank, tank}); };
    return std::any_of(tanks.begin(), tanks.end(), isNear) ? crowdCost : 0;
}

} // namespace

std::uint32_t Navigator::packed(glm::ivec2 place) {
    return static_cast<std::uint32_t>(place.y & 0xFFFF) << 16 | static_cast<std::uint32_t>(place.x & 0xFFFF);
}

glm::ivec2 Navigator::unpacked(std::uint64_t bits) {
    return {static_cast<std::int16_t>(bits), static_cast<std::int16_t>(bits >> 16)};
}

glm::ivec2 Navigator::placeOf(FixedVec2 point) {
    return {(point.x + halfStep).floor(), (point.y + halfStep).floor()};
}

void Navigator::reset(std::optional<Box> obstacle) {
    obstacle_ = obstacle;
    tiles_.clear();
    lastTile_ = nullptr;
}

void Navigator::forget(const Box& box) {
    // A bridge decides on all of the water that lies under it.
    const Box near = box.grown(half_ + halfStep + Fixed::fromInt(blockSize));
    const glm::ivec2 low = placeOf(near.low) >> 4;
    const glm::ivec2 high = placeOf(near.high) >> 4;
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            tiles_.erase(packed({x, y}));
        }
    }
    lastTile_ = nullptr;
}

Navigator::Node& Navigator::nodeAt(const Obstacles& obstacles, glm::ivec2 place) {
    const std::uint32_t key = packed(place >> 4);
    if (lastTile_ == nullptr || key != lastKey_) {
        const auto [entry, isNew] = tiles_.try_emplace(key);
        lastTile_ = &entry->second;
        lastKey_ = key;
        if (isNew) {
            survey(obstacles, (place >> 4) * tileSide, *lastTile_);
        }
    }
    return (*lastTile_)[(place.y & 15) * tileSide + (place.x & 15)];
}

void Navigator::survey(const Obstacles& obstacles, glm::ivec2 corner, Tile& tile) const {
    const Fixed core = half_ - halfStep;
    const glm::ivec2 last = corner + (tileSide - 1);
    const auto forEachNode = [&](const Box& within, auto visit) {
        const glm::ivec2 low = glm::max(corner, placeOf(within.low));
        const glm::ivec2 high = glm::min(last, placeOf(within.high));
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                visit(pointOf({x, y}), tile[(y - corner.y) * tileSide + x - corner.x]);
            }
        }
    };
    const auto mark = [&](const Footprint& footprint, bool breakable) {
        forEachNode(footprint.bounds.grown(half_), [&](FixedVec2 point, Node& node) {
            if (footprint.overlaps(Box::around(point, half_))) {
                const Passage hard = footprint.overlaps(Box::around(point, core)) ? Passage::Closed : Passage::Tight;
                node.passage = std::max(node.passage, breakable ? Passage::Breakable : hard);
            }
        });
    };
    const Box whole{pointOf(corner), pointOf(last)};
    obstacles.forEachStanding(whole.grown(half_ + halfStep), [&](const Piece& piece) {
        if (obstacles.stopsTanks(piece)) {
            mark(piece.footprint, obstacles.canBeShotDown(piece, hasCannon_));
        }
        if (piece.explodes()) {
            const Box near = piece.footprint.bounds.grown(half_ + halfStep);
            forEachNode(near, [&](FixedVec2 point, Node& node) { node.isDangerous |= near.overlaps({point, point}); });
        }
    });
    for (const Scenery::Teleport& teleport : obstacles.scenery().teleports()) {
        forEachNode(teleport.mouth(), [&](FixedVec2 point, Node& node) {
            node.isOnTeleport |= half_ == tankHalf && teleport.mouth().overlaps({point, point});
        });
    }
    if (obstacle_) {
        mark({*obstacle_, {}, {}}, false);
    }
    const Box arena = obstacles.arena();
    forEachNode(whole, [&](FixedVec2 point, Node& node) {
        Passage& passage = node.passage;
        if (!arena.contains(Box::around(point, half_))) {
            passage = std::max(passage, arena.contains(Box::around(point, core)) ? Passage::Tight : Passage::Closed);
        }
        if (passage == Passage::Tight && fitsWithNudge(obstacles, point)) {
            passage = Passage::Open;
        }
    });
}

bool Navigator::fits(const Obstacles& obstacles, FixedVec2 point) const {
    return obstacles.fitsTank(point, half_) && !(obstacle_ && obstacle_->overlaps(Box::around(point, half_)));
}

// A gap that lies off the lattice is still a way, since a tank slides into it.
bool Navigator::fitsWithNudge(const Obstacles& obstacles, FixedVec2 point) const {
    constexpr Fixed nudge = Fixed::from(0.35);
    for (int way = 0; way < 9; ++way) {
        if (fits(obstacles, point + FixedVec2{nudge * (way % 3 - 1), nudge * (way / 3 - 1)})) {
            return true;
        }
    }
    return false;
}

Navigator::Passage Navigator::passageAt(const Obstacles& obstacles, glm::ivec2 place) {
    return nodeAt(obstacles, place).passage;
}

glm::ivec2 Navigator::step(const Obstacles& obstacles, glm::ivec2 place, const Node& node, Heading heading) {
    const glm::ivec2 beside = place + stepOf(heading);
    const bool mayJump =
        !obstacles.scenery().teleports().empty() && !node.isOnTeleport && nodeAt(obstacles, beside).isOnTeleport;
    const auto exit = mayJump ? obstacles.teleportFrom(pointOf(beside)) : std::nullopt;
    return exit ? placeOf(*exit) : beside;
}

Route Navigator::findRoute(const Obstacles& obstacles, const Query& query) {
    const glm::ivec2 start = placeOf(query.from);
    const glm::ivec2 target = placeOf(query.to);
    // Each entry is an estimate and a place. No two are equal, so every library's heap gives them in the same order.
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> open;
    const auto enter = [&](Node& node, glm::ivec2 place, int cost, Heading arrival, glm::ivec2 from) {
        node = {search_, cost, node.passage, arrival, false, node.isDangerous, node.isOnTeleport, packed(from)};
        const int estimate = cost + stepsLeft(place, target, query.reach) * (stepCost + 1);
        open.push(static_cast<std::uint64_t>(estimate) << 32 | packed(place));
    };
    ++search_;
    enter(nodeAt(obstacles, start), start, 0, query.heading, start);
    const Passage worst = query.hasGun ? Passage::Breakable : Passage::Open;
    glm::ivec2 best = start;
    int leastLeft = INT32_MAX;
    for (int budget = query.budget; budget > 0 && leastLeft > 0 && !open.empty();) {
        const glm::ivec2 place = unpacked(open.top());
        open.pop();
        Node& node = nodeAt(obstacles, place);
        if (node.settled) {
            continue;
        }
        node.settled = true;
        --budget;
        if (const int left = stepsLeft(place, target, query.reach); left < leastLeft) {
            leastLeft = left;
            best = place;
        }
        for (const Heading heading : allHeadings) {
            const glm::ivec2 beside = step(obstacles, place, node, heading);
            Node& next = nodeAt(obstacles, beside);
            const bool seen = next.search == search_;
            if (next.passage > worst || (seen && next.settled)) {
                continue;
            }
            const int cost = node.cost + stepCost + (heading == node.arrival ? 0 : turnCost) +
                             (next.passage == Passage::Breakable ? breakingCost : 0) +
                             (query.isWary && next.isDangerous ? dangerCost : 0) + costOfCrowd(beside, query.avoided);
            if (!seen || cost < next.cost) {
                enter(next, beside, cost, heading, place);
            }
        }
    }
    return {legsTo(obstacles, start, best), leastLeft == 0, open.empty()};
}

std::vector<Leg> Navigator::legsTo(const Obstacles& obstacles, glm::ivec2 start, glm::ivec2 end) {
    std::vector<Leg> legs;
    for (glm::ivec2 place = end; place != start;) {
        const Node& node = nodeAt(obstacles, place);
        const glm::ivec2 from = unpacked(node.from);
        if (from + stepOf(node.arrival) != place) {
            legs = {{pointOf(from + 2 * stepOf(node.arrival)), node.arrival}};
        } else if (legs.empty() || legs.back().heading != node.arrival) {
            legs.push_back({pointOf(place), node.arrival});
        }
        place = from;
    }
    return legs;
}

bool Navigator::flood(const Obstacles& obstacles, glm::ivec2 from, Passage worst,
                      const std::function<bool(glm::ivec2)>& visit) {
    ++search_;
    nodeAt(obstacles, from).search = search_;
    for (std::deque<glm::ivec2> open{from}; !open.empty(); open.pop_front()) {
        if (!visit(open.front())) {
            return false;
        }
        const Node& node = nodeAt(obstacles, open.front());
        for (const Heading heading : allHeadings) {
            const glm::ivec2 beside = step(obstacles, open.front(), node, heading);
            Node& next = nodeAt(obstacles, beside);
            if (next.passage <= worst && next.search != search_) {
                next.search = search_;
                open.push_back(beside);
            }
        }
    }
    return true;
}

std::optional<FixedVec2> Navigator::nearestRoom(const Obstacles& obstacles, FixedVec2 point) {
    if (fits(obstacles, point)) {
        return point;
    }
    const glm::ivec2 middle = placeOf(obstacles.arena().clamped(point));
    for (int radius = 1; radius <= 64; ++radius) {
        for (int aside = 0; aside < radius; ++aside) {
            for (const Heading heading : allHeadings) {
                const glm::ivec2 place =
                    middle + stepOf(heading) * (radius - aside) + stepOf(turned(heading, 1)) * aside;
                if (passageAt(obstacles, place) == Passage::Open && fits(obstacles, pointOf(place))) {
                    return pointOf(place);
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace diorama::tank
