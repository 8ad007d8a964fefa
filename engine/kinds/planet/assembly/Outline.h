#pragma once

#include "engine/kinds/planet/assembly/Shape.h"

namespace diorama::planet {

/// Gives a shape its outline, of about a third of its triangles. Land and ice keep their sides, so they still meet
/// their neighbours.
Shape withOutline(Shape shape);

} // namespace diorama::planet
