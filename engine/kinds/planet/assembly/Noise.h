#pragma once

#include <glm/vec3.hpp>

#include <cstdint>

namespace diorama::planet {

/// Three unrelated smooth fields, each from -1 to 1, with features about one unit wide.
/// They repeat after `period` units, which is a power of two.
glm::vec3 noise(glm::vec3 point, std::uint32_t seed = 0, std::uint32_t period = 1U << 16);
/// Each further octave is twice as fine and half as strong.
glm::vec3 fractalNoise(glm::vec3 point, int octaves, std::uint32_t seed);

} // namespace diorama::planet
