#pragma once

#include "engine/core/Fixed.h"
#include "engine/kinds/grid/Area.h"
#include "engine/kinds/grid/GridSchema.h"

#include <set>

namespace diorama::grid {

inline glm::ivec2 placeOf(FixedVec2 point) {
    return {point.x.floor(), point.y.floor()};
}

inline FixedVec2 toFixed(glm::dvec3 point) {
    return {Fixed::from(point.x), Fixed::from(point.z)};
}

inline glm::dvec2 toDouble(FixedVec2 point) {
    return {point.x.toDouble(), point.y.toDouble()};
}

inline glm::vec3 toWorld(FixedVec2 point) {
    return {point.x.toFloat(), 0, point.y.toFloat()};
}

constexpr Fixed dot(FixedVec2 a, FixedVec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// A quarter turn clockwise, as seen on the plan.
constexpr FixedVec2 rightOf(FixedVec2 vector) {
    return {-vector.y, vector.x};
}

/// Along +x if it has no length.
FixedVec2 unit(FixedVec2 vector);

/// Those of a layer's names that some cell has: painting a texture over leaves its name behind.
std::vector<std::string_view> namesInUse(const Layer& layer);
/// The same, over all layers.
std::set<std::string_view> texturesInUse(const Level& level);

/// Where a ray ended.
struct Trace {
    bool stopped = false;
    /// `noCell` if it left the map.
    Cell cell = noCell;
    /// The side of `cell` that it came in by.
    int side = 0;
    Fixed distance;
};

/// A level's cells, with its layers at hand. A copy is cheap, and changing one leaves the level alone.
struct Terrain {
    std::shared_ptr<const SquareGrid> grid;
    Layer walls;
    Layer floor;
    Layer ceiling;
    Layer light;
    Layer flags;
    std::array<Layer, sideCount> faces;

    explicit Terrain(const Level& level);

    /// These three give `noCell` off the map.
    Cell cell(glm::ivec2 place) const { return grid->cell(place.x, place.y); }
    Cell cellAt(FixedVec2 point) const { return cell(placeOf(point)); }
    Cell beside(Cell from, int side, int steps = 1) const { return cell(grid->place(from) + sideSteps[side] * steps); }
    FixedVec2 centre(Cell cell) const;
    /// What lies off the map counts as wall.
    bool isWall(Cell cell) const { return cell == noCell || walls[cell] != 0; }
    bool has(Cell cell, CellValue anyFlag) const { return cell != noCell && (flags[cell] & anyFlag) != 0; }
    /// Whether a door here runs from west to east, to fit its walls.
    bool doorRunsAcross(Cell cell) const;
    /// The cells with this flag that are joined to one.
    Region patch(Cell seed, CellValue flag) const;
    /// Each separate patch of secret cells.
    std::vector<Region> secrets() const;

    /// Follows a unit vector through cells, not counting the first, until `stops` or the map's edge or `limit`.
    Trace trace(FixedVec2 from, FixedVec2 along, Fixed limit, const std::function<bool(Cell)>& stops) const;

    bool operator==(const Terrain&) const = default;
};

} // namespace diorama::grid
