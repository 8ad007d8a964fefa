#include "engine/kinds/tank/game/Footprint.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::tank {
namespace {

/// Keeps every sum within the range of `Fixed`, whatever a mesh holds.
constexpr float largestMesh = 700;

/// (cos, sin). Most objects are not turned at all.
FixedVec2 turnOf(double degrees) {
    return degrees == 0 ? FixedVec2{Fixed::fromInt(1), {}} : direction(angleFromDegrees(degrees));
}

/// A stretch of one axis.
struct Span {
    Fixed middle;
    Fixed half;
};

/// Turns two axes of a box from `a` toward `b`, and takes the box around the result.
void turn(Span& a, Span& b, FixedVec2 by) {
    const Span first = a;
    a = {first.middle * by.x - b.middle * by.y, first.half * abs(by.x) + b.half * abs(by.y)};
    b = {first.middle * by.y + b.middle * by.x, first.half * abs(by.y) + b.half * abs(by.x)};
}

} // namespace

Footprint Footprint::of(const Bounds& mesh, glm::dvec3 position, glm::dvec3 degrees) {
    const auto span = [&](int axis) {
        const Fixed low = Fixed::from(std::clamp(mesh.low[axis], -largestMesh, largestMesh));
        const Fixed high = Fixed::from(std::clamp(mesh.high[axis], -largestMesh, largestMesh));
        return Span{(low + high) / 2, (high - low) / 2};
    };
    Span x = span(0);
    Span y = span(1);
    Span z = span(2);
    turn(x, y, turnOf(degrees.z));
    turn(y, z, turnOf(degrees.x));
    const FixedVec2 ownHalf{x.half, z.half};
    const FixedVec2 yaw = turnOf(degrees.y);
    turn(z, x, yaw);
    const FixedVec2 centre = onGround(position) + FixedVec2{x.middle, z.middle};
    const FixedVec2 reach{x.half, z.half};
    return {{centre - reach, centre + reach}, ownHalf, {yaw.x, -yaw.y}};
}

bool Footprint::overlapsOnOwnAxes(const Box& box) const {
    const FixedVec2 apart = box.centre() - bounds.centre();
    const auto meetsAlong = [&](FixedVec2 line, Fixed own) {
        return abs(apart.x * line.x + apart.y * line.y) < own + box.half().x * abs(line.x) + box.half().y * abs(line.y);
    };
    return meetsAlong(axis, half.x) && meetsAlong({-axis.y, axis.x}, half.y);
}

glm::mat4 placement(glm::vec3 position, glm::vec3 degrees) {
    glm::mat4 matrix = glm::translate(glm::mat4(1), position);
    for (const int axis : {1, 0, 2}) {
        if (degrees[axis] != 0) {
            matrix = glm::rotate(matrix, glm::radians(degrees[axis]), glm::mat3(1)[axis]);
        }
    }
    return matrix;
}

} // namespace diorama::tank
