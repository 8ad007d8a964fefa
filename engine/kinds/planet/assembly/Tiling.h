#pragma once

#include "engine/world/GeodesicSphere.h"

namespace diorama::planet {

/// A parallelogram of a strip's lattice, with the triangles that its cells own.
struct Tile {
    GeodesicSphere::Place first;
    int columns = 0;
    int rows = 0;
    /// The cone that holds all that stands on it, with its half angle in radians.
    glm::vec3 axis{};
    float angle = 0;

    /// The corners of its triangles, row by row: one more each way than it owns.
    std::vector<Cell> corners(const GeodesicSphere& sphere) const;
    std::vector<GeodesicSphere::Triangle> triangles(const GeodesicSphere& sphere) const;
};

/// Cuts a sphere into tiles of one size, so that the work of an edit is the same on any planet.
class Tiling {
public:
    Tiling(const GeodesicSphere& sphere, int side);

    std::span<const Tile> tiles() const { return tiles_; }
    /// -1 for a place past the end of its strip.
    int indexOf(GeodesicSphere::Place place) const;

private:
    int side_;
    int frequency_;
    int across_;
    int down_;
    std::vector<Tile> tiles_;
};

} // namespace diorama::planet
