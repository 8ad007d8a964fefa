#pragma once

#include "engine/core/Fixed.h"

#include <array>
#include <glm/vec3.hpp>

/// Directions and points on the ground. A vector's `y` is the world's Z, which is up the screen.
namespace diorama::tank {

/// Clockwise from +Z, as a level's rotation about Y is.
enum class Heading : std::uint8_t { North, East, South, West };

constexpr std::array<Heading, 4> allHeadings{Heading::North, Heading::East, Heading::South, Heading::West};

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
inline Heading nearestHeading(double degrees) {
    return turned(Heading::North, (angleFromDegrees(degrees) + quarterTurn / 2) / quarterTurn);
}

inline glm::vec3 inWorld(FixedVec2 point, float height = 0) {
    return {point.x.toFloat(), height, point.y.toFloat()};
}
inline FixedVec2 onGround(glm::dvec3 point) {
    return {Fixed::from(point.x), Fixed::from(point.z)};
}

} // namespace diorama::tank
