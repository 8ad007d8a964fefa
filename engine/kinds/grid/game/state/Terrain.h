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

/// The side that lies most nearly that way.
constexpr int sideOf(Angle heading) {
    return (heading + quarterTurn / 2) / quarterTurn % sideCount;
}

constexpr Fixed fromEighths(int eighths) {
    return Fixed::fromInt(eighths) / wallHeight;
}

/// In place of a side, for a ray that has met a floor or a ceiling.
constexpr int flatSide = -1;

/// Where a ray ended.
struct Trace {
    bool stopped = false;
    /// `noCell` if it left the map.
    Cell cell = noCell;
    /// The side of `cell` that it came in by, or `flatSide`.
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
    Layer floorHeights;
    Layer ceilingHeights;
    Layer tint;
    Layer thinWalls;
    Layer thinSides;
    /// In eighths.
    int roofThickness = 0;
    /// It has no heights and no thin walls.
    bool isFlat = true;

    explicit Terrain(const Level& level);

    /// These three give `noCell` off the map.
    Cell cell(glm::ivec2 place) const { return grid->cell(place.x, place.y); }
    Cell cellAt(FixedVec2 point) const { return cell(placeOf(point)); }
    Cell beside(Cell from, int side, int steps = 1) const { return cell(grid->place(from) + sideSteps[side] * steps); }
    FixedVec2 centre(Cell cell) const;
    /// What lies off the map counts as wall.
    bool isWall(Cell cell) const { return cell == noCell || walls[cell] != 0; }
    bool has(Cell cell, CellValue anyFlag) const { return cell != noCell && (flags[cell] & anyFlag) != 0; }
    /// Of the cell's wall, or its thin walls.
    Transparency transparencyOf(Cell cell) const;
    bool isSolidWall(Cell cell) const { return isWall(cell) && !has(cell, flag::bars | flag::glass); }
    /// These five are for cells on the map. Heights are in eighths, as they were placed.
    bool isRoofed(Cell cell) const { return ceiling[cell] != 0 && !has(cell, flag::sky); }
    bool hasThinWall(Cell cell, int side) const { return (thinSides[cell] >> side & 1) != 0 && thinWalls[cell] != 0; }
    int floorAt(Cell cell) const { return floorHeights[cell] + lowestHeight; }
    int ceilingAt(Cell cell) const { return ceilingHeights[cell] + lowestHeight; }
    /// How high a solid wall or a roof stands against the sky. A wall rises to close in the rooms beside it, and the
    /// roof of a narrow opening rises to the walls that it lies between.
    int topOf(Cell cell) const;
    /// The side of a cell on which a neighbour lies.
    int sideToward(Cell from, Cell neighbour) const;
    /// Whether a door here runs from west to east, to fit its walls.
    bool doorRunsAcross(Cell cell) const;
    /// The cells with this flag that are joined to one.
    Region patch(Cell seed, CellValue flag) const;
    bool hasAnywhere(CellValue anyFlag) const;
    /// Each separate patch of secret cells.
    std::vector<Region> secrets() const;

    /// Follows a unit vector through cells, not counting the first, until `stops` or the map's edge or `limit`.
    Trace trace(FixedVec2 from, FixedVec2 along, Fixed limit, const std::function<bool(const Trace&)>& stops) const;

    bool operator==(const Terrain&) const = default;
};

} // namespace diorama::grid
