#pragma once

#include "engine/kinds/grid/view/raycaster/Projection.h"

#include <span>

namespace diorama::grid {

/// The wall or door that one column of the picture shows.
struct WallColumn {
    /// Along the view, not along the ray.
    float depth = 0;
    /// The wall covers this many rows each side of the horizon.
    int half = 0;
    /// Indices of the `RenderCells`: what was hit, and the cell that it is seen from.
    int hit = 0;
    int from = 0;
    int side = 0;
    /// One column of a texture, in its first shade; null at the edge of the `RenderCells`.
    const std::uint8_t* texels = nullptr;
};

/// Casts a ray for each column.
void castWalls(const World& world, const RenderCells& cells, const Projection& view, Art& art,
               std::span<WallColumn> columns);

} // namespace diorama::grid
