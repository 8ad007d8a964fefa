#include "engine/kinds/planet/assembly/Tiling.h"

#include <algorithm>

namespace diorama::planet {

std::vector<Cell> Tile::corners(const GeodesicSphere& sphere) const {
    std::vector<Cell> cells;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            cells.push_back(sphere.cell({first.strip, first.column + column, first.row + row}));
        }
    }
    return cells;
}

std::vector<GeodesicSphere::Triangle> Tile::triangles(const GeodesicSphere& sphere) const {
    std::vector<GeodesicSphere::Triangle> all;
    for (int index = 0; index < columns * rows; ++index) {
        const auto owned =
            sphere.triangles(sphere.cell({first.strip, first.column + index % columns, first.row + index / columns}));
        all.insert(all.end(), owned.begin(), owned.end());
    }
    return all;
}

Tiling::Tiling(const GeodesicSphere& sphere, int side)
    : side_(side), frequency_(sphere.frequency()), across_((frequency_ + side - 1) / side),
      down_((2 * frequency_ + side - 1) / side) {
    for (int index = 0; index < GeodesicSphere::strips * down_ * across_; ++index) {
        Tile tile{{index / (down_ * across_), index % across_ * side, index / across_ % down_ * side}};
        tile.columns = std::min(side, frequency_ - tile.first.column);
        tile.rows = std::min(side, 2 * frequency_ - tile.first.row);
        const std::vector<Cell> cells = tile.corners(sphere);
        for (const Cell cell : cells) {
            tile.axis += sphere.centre(cell);
        }
        tile.axis = glm::normalize(tile.axis);
        float chord = 0;
        for (const Cell cell : cells) {
            chord = std::max(chord, glm::distance(tile.axis, sphere.centre(cell)));
        }
        // The margin is for the warp, and for trees that stand on the tile's edge.
        tile.angle = 2 * std::asin(chord / 2) + 0.8F * sphere.spacing();
        tiles_.push_back(tile);
    }
}

int Tiling::indexOf(GeodesicSphere::Place place) const {
    if (place.column >= frequency_ || place.row >= 2 * frequency_) {
        return -1;
    }
    return (place.strip * down_ + place.row / side_) * across_ + place.column / side_;
}

} // namespace diorama::planet
