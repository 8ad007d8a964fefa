#pragma once

#include <glm/glm.hpp>

#include <array>
#include <span>
#include <vector>

namespace diorama {

/// Cuts a polygon into triangles that cover it and wind as it does, as places in `corners`. A convex one becomes a fan.
std::vector<std::array<std::size_t, 3>> triangulated(std::span<const glm::vec3> corners);

} // namespace diorama
