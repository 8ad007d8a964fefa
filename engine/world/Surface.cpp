#include "engine/world/Surface.h"

#include <algorithm>
#include <unordered_set>

namespace diorama {

Region Surface::disc(Cell middle, float radius) const {
    std::vector<Cell> cells{middle};
    std::unordered_set<Cell> seen{middle};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Cell neighbour : neighbours(cells[next])) {
            if (seen.insert(neighbour).second && distance(middle, neighbour) <= radius) {
                cells.push_back(neighbour);
            }
        }
    }
    return Region::of(cells);
}

Region Surface::flood(Cell seed, const Openness& openness) const {
    std::vector<std::uint8_t> open(cellCount());
    openness(0, open);
    std::vector<Cell> cells;
    const auto enter = [&](Cell cell) {
        if (open[cell] != 0) {
            open[cell] = 0;
            cells.push_back(cell);
        }
    };
    enter(seed);
    for (std::size_t next = 0; next < cells.size(); ++next) { // NOLINT(modernize-loop-convert): it grows meanwhile
        for (const Cell neighbour : neighbours(cells[next])) {
            enter(neighbour);
        }
    }
    return Region::of(cells);
}

Region Surface::rim(const Region& region) const {
    std::vector<Cell> cells;
    region.forEach([&](Cell cell) {
        const Neighbours around = neighbours(cell);
        // Only a cell at the border of a grid has fewer than four neighbours.
        if (around.count < 4 ||
            !std::all_of(around.begin(), around.end(), [&](Cell next) { return region.contains(next); })) {
            cells.push_back(cell);
        }
    });
    return Region::of(cells);
}

} // namespace diorama
