#include "engine/kinds/planet/editor/generate/Landscape.h"

#include "engine/core/Random.h"
#include "engine/kinds/planet/assembly/Noise.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// A cell that a bridge from `cell` would reach.
Cell acrossAGap(const Planet& planet, Cell cell) {
    const Neighbours around = planet.sphere().neighbours(cell);
    for (int side = 0; side < around.count; ++side) {
        const Cell left = around.cells[side];
        const Cell right = around.cells[(side + 1) % around.count];
        const Cell far = planet.sphere().opposite(right, left);
        if (planet.height(far) == planet.height(cell) &&
            std::max(planet.height(left), planet.height(right)) < planet.height(cell)) {
            return far;
        }
    }
    return noCell;
}

void foundTowns(Level& level, std::uint32_t seed) {
    const Planet planet(level);
    const GeodesicSphere& sphere = planet.sphere();
    Layer& terrains = level.layer(terrainLayer);
    Random random{seed};
    std::vector<bool> crowded(sphere.cellCount());
    const auto build = [&](Cell site, int size) {
        terrains.set(site, static_cast<CellValue>(Terrain::City));
        for (const Cell next : sphere.neighbours(site)) {
            if (planet.height(next) == planet.height(site) && size > 1) {
                --size;
                terrains.set(next, static_cast<CellValue>(Terrain::City));
            }
        }
    };
    // Sites for bridges are rare, so they get the first pick.
    for (int attempt = 0; attempt < sphere.cellCount() / 2; ++attempt) {
        const Cell site = random.below(sphere.cellCount());
        const Cell far = acrossAGap(planet, site);
        const bool wantsBridge = attempt < sphere.cellCount() * 9 / 20;
        if (crowded[site] || planet.height(site) == 0 || planet.height(site) > 4 ||
            planet.terrain(site) == Terrain::Glacier || (wantsBridge && far == noCell)) {
            continue;
        }
        build(site, random.between(1, 7));
        if (far != noCell) {
            build(far, random.between(1, 3));
        }
        sphere.disc(site, 6.5F).forEach([&](Cell cell) { crowded[cell] = true; });
    }
}

} // namespace

void shapeLand(Level& level, std::span<const float> elevations, float seaLevel) {
    std::vector<float> land;
    std::copy_if(elevations.begin(), elevations.end(), std::back_inserter(land),
                 [&](float at) { return at > seaLevel; });
    std::sort(land.begin(), land.end());
    // Heights go by rank, so any site gives wide lowlands and a few peaks.
    constexpr std::array<float, highest - 1> shareBelow{0.36F, 0.6F, 0.78F, 0.9F, 0.965F, 0.992F};
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        int height = 0;
        if (elevations[cell] > seaLevel) {
            const auto rank =
                static_cast<float>(std::lower_bound(land.begin(), land.end(), elevations[cell]) - land.begin());
            const float share = rank / static_cast<float>(land.size());
            height = 1 + static_cast<int>(std::lower_bound(shareBelow.begin(), shareBelow.end(), share) -
                                          shareBelow.begin());
        }
        level.layer(heightLayer).set(cell, static_cast<CellValue>(height));
    }
}

void coverLand(Level& level, const Climate& climate) {
    const Planet planet(level);
    const GeodesicSphere& sphere = planet.sphere();
    const float woodSize = 1.5F * std::sqrt(static_cast<float>(sphere.frequency()));
    for (Cell cell = 0; cell < sphere.cellCount(); ++cell) {
        const glm::vec3 field = fractalNoise(sphere.centre(cell) * woodSize, 3, climate.seed + 7);
        const int height = planet.height(cell);
        const float cold = std::abs(sphere.centre(cell).y) + field.y * 0.6F * (1.02F - climate.iceLine) +
                           (height == 0 ? -0.035F : 0.008F * static_cast<float>(height));
        Terrain terrain = Terrain::Grass;
        if (cold > climate.iceLine || height == highest) {
            terrain = Terrain::Glacier;
        } else if (height > 0 && height < 6 && field.x > 0.08F) {
            terrain = Terrain::Forest;
        }
        level.layer(terrainLayer).set(cell, static_cast<CellValue>(terrain));
    }
    foundTowns(level, climate.seed);
}

} // namespace diorama::planet
