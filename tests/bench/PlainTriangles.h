#pragma once

#include <glm/vec2.hpp>

namespace diorama::bench {

/// The time to draw and read back a globe of 100,000 lit triangles that fills the view as a planet does.
/// A GL context must be current.
double plainTrianglesSeconds(glm::ivec2 size);

} // namespace diorama::bench
