#pragma once

#include <glm/glm.hpp>

#include <limits>
#include <optional>

namespace diorama {

/// An axis-aligned box, empty until it includes a point.
struct Bounds {
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    void include(glm::vec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    bool empty() const { return low.x > high.x; }
    glm::vec3 centre() const { return (low + high) * 0.5F; }
    glm::vec3 size() const { return high - low; }
};

/// Each test gives the distance along the ray to its first hit.
struct Ray {
    glm::vec3 origin{};
    glm::vec3 direction{0, -1, 0}; ///< Of unit length.

    glm::vec3 at(float distance) const { return origin + direction * distance; }
    /// The level plane at height `y`.
    std::optional<float> hitGround(float y = 0) const;
    std::optional<float> hitSphere(glm::vec3 centre, float radius) const;
    std::optional<float> hitBox(const Bounds& box) const;
    /// From either side.
    std::optional<float> hitTriangle(glm::vec3 a, glm::vec3 b, glm::vec3 c) const;
};

} // namespace diorama
