#include "engine/kinds/planet/editor/generate/Towns.h"

#include "engine/core/Random.h"

#include <queue>

namespace diorama::planet {
namespace {

/// A cell that a bridge from `cell` would reach.
Cell acrossAGap(const Planet& planet, Cell cell) {
    const Neighbours around = planet.sphere().neighbours(cell);
    for (int side = 0; side < around.count; ++side) {
        const Cell left = around.cells[side];
        const Cell right = around.cells[(side + 1) % around.count];
        const Cell far = planet.sphere().opposite(right, left);
        if (planet.height(far) == planet.height(cell) && planet.ways(far) == 0 &&
            std::max(planet.height(left), planet.height(right)) < planet.height(cell)) {
            return far;
        }
    }
    return noCell;
}

/// By the cheapest way to a town that is not the site's own, if one is near enough.
void buildRoad(Level& level, Cell site, Terrain lake) {
    constexpr int dearest = 190;
    const Planet planet(level);
    const auto isWater = [&](Cell cell) { return planet.height(cell) == 0 || planet.terrain(cell) == lake; };
    // The cost, the cell, and the one before it.
    using Step = std::tuple<int, Cell, Cell>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> front;
    std::map<Cell, Cell> cameFrom;
    front.emplace(0, site, noCell);
    while (!front.empty() && std::get<0>(front.top()) < dearest) {
        const auto [cost, cell, before] = front.top();
        front.pop();
        if (!cameFrom.emplace(cell, before).second) {
            continue;
        }
        if (planet.shows(cell, Terrain::City) && planet.sphere().distance(cell, site) > 3.5F) {
            for (Cell on = before; on != noCell; on = cameFrom[on]) {
                setWay(level, on, Way::Road, !planet.shows(on, Terrain::City));
            }
            return;
        }
        for (const Cell next : planet.sphere().neighbours(cell)) {
            const int climb = std::abs(planet.height(next) - planet.height(cell));
            const int toll =
                10 + 7 * climb * climb + (isWater(next) ? 45 : 0) + (planet.has(next, Way::River) ? 25 : 0);
            if (planet.terrain(next) != Terrain::Glacier) {
                front.emplace(cost + (planet.has(next, Way::Road) ? toll / 3 : toll), next, cell);
            }
        }
    }
}

} // namespace

void foundTowns(Level& level, const Climate& climate) {
    if (climate.towns <= 0) {
        return;
    }
    const Planet planet(level);
    const GeodesicSphere& sphere = planet.sphere();
    Layer& terrains = level.layer(terrainLayer);
    const Terrain lake = climate.terrain("lake", Terrain::Glacier);
    const Terrain fields = climate.terrain("farmland", Terrain::Grass);
    Random random{climate.seed};
    std::vector<bool> crowded(sphere.cellCount());
    std::vector<Cell> sites;
    const auto isFree = [&](Cell cell) {
        return planet.height(cell) > 0 && planet.ways(cell) == 0 && planet.terrain(cell) != Terrain::Glacier &&
               planet.terrain(cell) != lake;
    };
    const auto build = [&](Cell site, int size) {
        terrains.set(site, static_cast<CellValue>(Terrain::City));
        for (const Cell next : sphere.neighbours(site)) {
            if (planet.height(next) == planet.height(site) && size > 1 && isFree(next)) {
                --size;
                terrains.set(next, static_cast<CellValue>(Terrain::City));
            }
        }
    };
    // Sites for bridges are rare, so they get the first pick.
    for (int attempt = 0; attempt < sphere.cellCount() / 2; ++attempt) {
        const Cell site = random.below(sphere.cellCount());
        const Cell far = acrossAGap(planet, site);
        const bool wantsBridge = attempt < sphere.cellCount() * 3 / 20;
        if (crowded[site] || !isFree(site) || planet.height(site) > 4 || (wantsBridge && far == noCell)) {
            continue;
        }
        build(site, random.between(1, 7));
        if (far != noCell) {
            build(far, random.between(1, 3));
        }
        sites.push_back(site);
        sphere.disc(site, 6.5F / std::sqrt(std::max(climate.towns, 0.05F))).forEach([&](Cell cell) {
            crowded[cell] = true;
        });
        sphere.disc(sphere.neighbours(site).cells[random.below(5)], 1.9F).forEach([&](Cell cell) {
            if (terrains[cell] == static_cast<CellValue>(Terrain::Grass) && isFree(cell) && planet.height(cell) <= 3) {
                terrains.set(cell, static_cast<CellValue>(fields));
            }
        });
    }
    for (const Cell site : climate.catalogue != nullptr ? sites : std::vector<Cell>()) {
        buildRoad(level, site, lake);
    }
}

} // namespace diorama::planet
