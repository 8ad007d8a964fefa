#include "engine/kinds/planet/Planet.h"

#include <algorithm>

namespace diorama::planet {

std::vector<Cell> Planet::differences(const Planet& other) const {
    std::vector<Cell> cells;
    const auto note = [&](Cell cell) {
        cells.push_back(cell);
        return true;
    };
    heights_.forEachDifference(other.heights_, note);
    terrains_.forEachDifference(other.terrains_, note);
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

void raise(Level& level, const Planet& before, Cell cell, Terrain terrain) {
    level.layer(heightLayer).set(cell, static_cast<CellValue>(std::min(before.height(cell) + 1, highest)));
    level.layer(terrainLayer).set(cell, static_cast<CellValue>(terrain));
}

void sink(Level& level, const Planet& before, Cell cell) {
    level.layer(heightLayer).set(cell, static_cast<CellValue>(std::max(before.height(cell) - 1, 0)));
    if (before.height(cell) <= 1) {
        level.layer(terrainLayer).set(cell, static_cast<CellValue>(Terrain::Grass));
    }
}

} // namespace diorama::planet
