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
    ways_.forEachDifference(other.ways_, note);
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
        level.layer(waysLayer).set(cell, 0);
    }
}

void setWay(Level& level, Cell cell, Way way, bool isThere) {
    Layer& ways = level.layer(waysLayer);
    const auto bit = static_cast<CellValue>(way);
    ways.set(cell, static_cast<CellValue>(isThere ? ways[cell] | bit : ways[cell] & ~bit));
}

std::vector<Cell> withinTwoSteps(const GeodesicSphere& sphere, Cell cell) {
    std::vector<Cell> cells;
    for (const Cell next : sphere.neighbours(cell)) {
        for (const Cell far : sphere.neighbours(next)) {
            if (std::find(cells.begin(), cells.end(), far) == cells.end()) {
                cells.push_back(far);
            }
        }
    }
    return cells;
}

glm::vec3 bearingAt(glm::vec3 up, float degrees) {
    // The nudge gives the poles an east too.
    const glm::vec3 east = glm::normalize(glm::vec3(up.z + 1e-6F, 0, -up.x));
    return glm::cross(up, east) * std::cos(glm::radians(degrees)) + east * std::sin(glm::radians(degrees));
}

float degreesToward(glm::vec3 up, glm::vec3 goal) {
    return glm::degrees(std::atan2(glm::dot(goal, bearingAt(up, 90)), glm::dot(goal, bearingAt(up, 0))));
}

} // namespace diorama::planet
