#pragma once

#include "engine/core/Fixed.h"
#include "engine/core/Geometry.h"

/// Shapes on the ground. A vector's `y` is the world's Z, which is up the screen.
namespace diorama::tank {

/// Clockwise from +Z, as a level's rotation about Y is.
enum class Heading : std::uint8_t { North, East, South, West };

constexpr Heading turned(Heading heading, int quarters) {
    return static_cast<Heading>((static_cast<int>(heading) + quarters) & 3);
}
constexpr Angle yawOf(Heading heading) {
    return static_cast<Angle>(static_cast<int>(heading) * quarterTurn);
}
constexpr bool isEastOrWest(Heading heading) {
    return heading == Heading::East || heading == Heading::West;
}
/// The vector that goes `distance` toward a heading.
constexpr FixedVec2 toward(Heading heading, Fixed distance) {
    const Fixed signedDistance = heading < Heading::South ? distance : -distance;
    return isEastOrWest(heading) ? FixedVec2{signedDistance, {}} : FixedVec2{{}, signedDistance};
}
/// How far a vector goes toward a heading.
constexpr Fixed along(FixedVec2 vector, Heading heading) {
    const Fixed part = isEastOrWest(heading) ? vector.x : vector.y;
    return heading < Heading::South ? part : -part;
}
/// How far it goes to the right of one.
constexpr Fixed across(FixedVec2 vector, Heading heading) {
    return along(vector, turned(heading, 1));
}
constexpr Heading headingOf(FixedVec2 vector) {
    if (abs(vector.x) > abs(vector.y)) {
        return vector.x.raw > 0 ? Heading::East : Heading::West;
    }
    return vector.y.raw >= 0 ? Heading::North : Heading::South;
}
/// As a tank drives it.
constexpr Fixed distance(FixedVec2 from, FixedVec2 to) {
    return abs(to.x - from.x) + abs(to.y - from.y);
}
Heading nearestHeading(double degrees);

inline glm::vec3 inWorld(FixedVec2 point, float height = 0) {
    return {point.x.toFloat(), height, point.y.toFloat()};
}
inline FixedVec2 onGround(glm::dvec3 point) {
    return {Fixed::from(point.x), Fixed::from(point.z)};
}

/// Lined up with the axes. Boxes that only touch do not overlap.
struct Box {
    FixedVec2 low;
    FixedVec2 high;

    static constexpr Box around(FixedVec2 centre, Fixed half) { return Box{centre, centre}.grown(half); }
    /// From a point toward a heading, `half` wide on each side.
    static constexpr Box ahead(FixedVec2 from, Heading heading, Fixed reach, Fixed half) {
        const FixedVec2 side = toward(turned(heading, 1), half);
        const FixedVec2 end = from + toward(heading, reach) + side;
        return around(from - side, {}).joined(around(end, {}));
    }

    constexpr Box grown(Fixed margin) const {
        return {low - FixedVec2{margin, margin}, high + FixedVec2{margin, margin}};
    }
    constexpr Box joined(const Box& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
    }
    constexpr bool overlaps(const Box& other) const {
        return low.x.raw < other.high.x.raw && other.low.x.raw < high.x.raw && low.y.raw < other.high.y.raw &&
               other.low.y.raw < high.y.raw;
    }
    constexpr bool contains(const Box& other) const { return joined(other) == *this; }
    /// The box's nearest point.
    constexpr FixedVec2 clamped(FixedVec2 point) const {
        return {std::max(low.x, std::min(point.x, high.x)), std::max(low.y, std::min(point.y, high.y))};
    }
    constexpr FixedVec2 half() const { return {(high.x - low.x) / 2, (high.y - low.y) / 2}; }
    constexpr FixedVec2 centre() const { return low + half(); }
    constexpr bool operator==(const Box&) const = default;
};

/// What an object covers of the ground: a rectangle at any angle.
struct Footprint {
    Box bounds;
    FixedVec2 half;
    /// The unit vector of the rectangle's own X.
    FixedVec2 axis;

    /// Of a mesh's bounds, turned and moved as a level says. No floats are rounded on the way but the inputs.
    static Footprint of(const Bounds& mesh, glm::dvec3 position, glm::dvec3 degrees);

    bool overlaps(const Box& box) const {
        return bounds.overlaps(box) && (axis.x.raw == 0 || axis.y.raw == 0 || overlapsOnOwnAxes(box));
    }

private:
    bool overlapsOnOwnAxes(const Box& box) const;
};

/// A level's rotation, about Z, then X, then Y, and then its move.
glm::mat4 placement(glm::vec3 position, glm::vec3 degrees);

} // namespace diorama::tank
