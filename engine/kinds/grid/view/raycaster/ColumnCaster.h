#pragma once

#include "engine/kinds/grid/view/raycaster/Columns.h"
#include "engine/kinds/grid/view/raycaster/Projection.h"

namespace diorama::grid {

/// The faces that look north and south are this many shades darker.
constexpr int sideShade = 3;

/// Casts a ray for each column, from the front to the back. A ray keeps the rows that are still open, which floors,
/// ceilings and faces narrow; where a roof stands in the middle of them, one part of it goes over and one under.
void castColumns(const World& world, const RenderCells& cells, const LightMap& light, const Projection& view, Art& art,
                 int width, Columns& columns);

} // namespace diorama::grid
