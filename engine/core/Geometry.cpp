#include "engine/core/Geometry.h"

#include <glm/gtx/intersect.hpp>

namespace diorama {
namespace {

std::optional<float> ahead(bool hit, float distance) {
    return hit && distance >= 0 ? std::optional(distance) : std::nullopt;
}

} // namespace

std::optional<float> Ray::hitGround(float y) const {
    return direction.y == 0 ? std::nullopt : ahead(true, (y - origin.y) / direction.y);
}

std::optional<float> Ray::hitSphere(glm::vec3 centre, float radius) const {
    float distance = 0;
    const bool hit = glm::intersectRaySphere(origin, direction, centre, radius * radius, distance);
    return ahead(hit, distance);
}

std::optional<float> Ray::hitBox(const Bounds& box) const {
    float entry = 0;
    float exit = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        if (direction[axis] != 0) {
            const float low = (box.low[axis] - origin[axis]) / direction[axis];
            const float high = (box.high[axis] - origin[axis]) / direction[axis];
            entry = std::max(entry, std::min(low, high));
            exit = std::min(exit, std::max(low, high));
        } else if (origin[axis] < box.low[axis] || origin[axis] > box.high[axis]) {
            return std::nullopt;
        }
    }
    return ahead(!box.empty() && entry <= exit, entry);
}

std::optional<float> Ray::hitTriangle(glm::vec3 a, glm::vec3 b, glm::vec3 c) const {
    // In doubles, because glm treats a triangle whose area is under the type's epsilon as edge-on.
    glm::dvec2 weights{};
    double distance = 0;
    const bool hit = glm::intersectRayTriangle<double, glm::defaultp>(origin, direction, a, b, c, weights, distance);
    return ahead(hit, static_cast<float>(distance));
}

} // namespace diorama
