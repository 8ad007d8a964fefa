#pragma once

#include "engine/kinds/planet/assembly/Shape.h"

namespace diorama::planet {

/// A shape in about a third of its triangles, as indices of its own points. Land and ice keep their sides, so they
/// still meet their neighbours.
std::vector<std::uint32_t> outlineOf(const Shape& shape);

} // namespace diorama::planet
