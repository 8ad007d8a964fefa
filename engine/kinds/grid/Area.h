#pragma once

#include "engine/world/Level.h"
#include "engine/world/SquareGrid.h"

namespace diorama::grid {

/// A rectangle of cells, with both corners in it.
struct Area {
    glm::ivec2 low{0};
    glm::ivec2 high{-1};

    static Area around(glm::ivec2 middle, int reach) { return {middle - reach, middle + reach}; }
    /// From any two opposite corners.
    static Area between(glm::ivec2 a, glm::ivec2 b) { return {glm::min(a, b), glm::max(a, b)}; }
    bool empty() const { return high.x < low.x || high.y < low.y; }
    glm::ivec2 size() const { return glm::max(high - low + 1, 0); }
    bool contains(glm::ivec2 at) const { return at.x >= low.x && at.y >= low.y && at.x <= high.x && at.y <= high.y; }
    Area grown(int margin) const { return empty() ? *this : Area{low - margin, high + margin}; }
    Area within(const Area& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
    void include(glm::ivec2 at) { *this = empty() ? Area{at, at} : Area{glm::min(low, at), glm::max(high, at)}; }
    bool operator==(const Area&) const = default;
};

inline const SquareGrid& gridOf(const Level& level) {
    return static_cast<const SquareGrid&>(*level.surface);
}

inline Area wholeOf(const SquareGrid& grid) {
    return {{0, 0}, {grid.width() - 1, grid.height() - 1}};
}

/// Those of an area's cells that are on the grid.
inline Region cellsIn(const Area& area, const SquareGrid& grid) {
    const Area part = area.within(wholeOf(grid));
    return part.empty() ? Region() : grid.span(grid.cell(part.low.x, part.low.y), grid.cell(part.high.x, part.high.y));
}

/// Calls `visit(place, count)` for each part of a region that lies in one row.
template <class Visit>
void forEachRowPart(const Region& cells, const SquareGrid& grid, Visit visit) {
    for (const CellRun run : cells.runs()) {
        for (Cell cell = run.first; cell < run.first + run.count;) {
            const int count = std::min(run.first + run.count - cell, grid.width() - grid.place(cell).x);
            visit(grid.place(cell), count);
            cell += count;
        }
    }
}

} // namespace diorama::grid
