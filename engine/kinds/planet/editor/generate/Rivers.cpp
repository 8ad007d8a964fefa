#include "engine/kinds/planet/editor/generate/Rivers.h"

#include "engine/core/Random.h"

#include <queue>

namespace diorama::planet {
namespace {

/// For each cell of land, the next on its lowest way to the sea; found by flooding inland from the coast.
std::vector<Cell> drainageOf(const Planet& planet, Random& random) {
    // The highest ground on the way, how far that is, and the cell.
    using Shore = std::tuple<int, int, Cell>;
    std::priority_queue<Shore, std::vector<Shore>, std::greater<>> front;
    std::vector<Cell> next(planet.sphere().cellCount(), noCell);
    for (Cell cell = 0; cell < planet.sphere().cellCount(); ++cell) {
        if (planet.height(cell) == 0) {
            next[cell] = cell;
            front.emplace(0, 0, cell);
        }
    }
    while (!front.empty()) {
        const auto [height, distance, cell] = front.top();
        front.pop();
        for (const Cell inland : planet.sphere().neighbours(cell)) {
            if (next[inland] == noCell) {
                next[inland] = cell;
                front.emplace(std::max(height, planet.height(inland)), distance + random.between(1, 6), inland);
            }
        }
    }
    return next;
}

} // namespace

void runRivers(Level& level, const Climate& climate) {
    constexpr std::size_t shortest = 4;
    const Planet planet(level);
    const GeodesicSphere& sphere = planet.sphere();
    Random random{climate.seed + 11ULL};
    const std::vector<Cell> drainage = drainageOf(planet, random);
    std::vector<bool> taken(sphere.cellCount());
    const auto attempts = static_cast<int>(climate.rivers * static_cast<float>(sphere.cellCount()) / 7);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Cell source = random.below(sphere.cellCount());
        if (planet.height(source) < 3 || taken[source] || drainage[source] == noCell) {
            continue;
        }
        std::vector<Cell> course;
        for (Cell cell = source; planet.height(cell) > 0; cell = drainage[cell]) {
            course.push_back(cell);
        }
        if (course.size() < shortest ||
            std::ranges::any_of(course, [&](Cell cell) { return planet.terrain(cell) == Terrain::Glacier; })) {
            continue;
        }
        CellValue bed = highest;
        for (const Cell cell : course) {
            bed = std::min(bed, level.layer(heightLayer)[cell]);
            level.layer(heightLayer).set(cell, bed);
            setWay(level, cell, Way::River, true);
            sphere.disc(cell, 2.3F).forEach([&](Cell near) { taken[near] = true; });
        }
        const Terrain lake = climate.terrain("lake", planet.terrain(source));
        if (random.below(2) == 0 && planet.terrain(source) != climate.terrain("volcano", Terrain::Glacier)) {
            sphere.disc(source, 1.3F).forEach([&](Cell cell) {
                if (level.layer(heightLayer)[cell] == planet.height(source) && cell != course[1]) {
                    level.layer(terrainLayer).set(cell, static_cast<CellValue>(lake));
                }
            });
        }
    }
}

} // namespace diorama::planet
