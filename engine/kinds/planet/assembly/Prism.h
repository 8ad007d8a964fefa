#pragma once

#include <glm/glm.hpp>

#include <array>

/// The space that a kit's pieces are modelled in: an equilateral prism with sides of 1, centred on the origin, Y up.
namespace diorama::planet::prism {

/// One step of height.
constexpr float step = 0.32F;
constexpr float inradius = 0.28867513F;
/// A, B and C, anticlockwise from above.
inline const std::array<glm::vec3, 3> corners{{{0, 0, -2 * inradius}, {-0.5F, 0, inradius}, {0.5F, 0, inradius}}};
/// Points on a seam are rounded to this many parts of a side, and of two steps, so that they meet exactly.
constexpr float seamParts = 200;
/// What lies lower than this is a footing, and is stretched down to the ground.
constexpr float footing = -0.9F;

inline glm::vec3 pointAt(glm::vec3 weights, float y = 0) {
    return corners[0] * weights[0] + corners[1] * weights[1] + corners[2] * weights[2] + glm::vec3(0, y, 0);
}

/// The share of each corner in a point.
inline glm::vec3 weightsAt(glm::vec3 point) {
    const float a = (inradius - point.z) / (3 * inradius);
    return {a, (1 - a) / 2 - point.x, (1 - a) / 2 + point.x};
}

} // namespace diorama::planet::prism
