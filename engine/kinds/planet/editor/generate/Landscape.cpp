#include "engine/kinds/planet/editor/generate/Landscape.h"

#include "engine/core/Random.h"
#include "engine/kinds/planet/assembly/Noise.h"
#include "engine/kinds/planet/editor/generate/Rivers.h"
#include "engine/kinds/planet/editor/generate/Towns.h"

#include <algorithm>

namespace diorama::planet {
namespace {

Terrain terrainAt(const Planet& planet, Cell cell, const Climate& climate) {
    const glm::vec3 up = planet.sphere().centre(cell);
    const float woodSize = 1.5F * std::sqrt(static_cast<float>(planet.sphere().frequency()));
    const glm::vec3 field = fractalNoise(up * woodSize, 3, climate.seed + 7);
    const int height = planet.height(cell);
    const float cold = std::abs(up.y) + field.y * 0.6F * (1.02F - climate.iceLine) +
                       (height == 0 ? -0.035F : 0.008F * static_cast<float>(height));
    if (cold > climate.iceLine) {
        return Terrain::Glacier;
    }
    if (height == 0) {
        return Terrain::Grass;
    }
    if (height >= 5 && field.z + 0.25F * static_cast<float>(height - 5) > -0.1F) {
        return climate.terrain("mountain", height == highest ? Terrain::Glacier : Terrain::Grass);
    }
    // Deserts lie in two belts, away from the equator's rains.
    const float belt = 0.22F - 1.3F * std::abs(std::abs(up.y) - 0.42F);
    const float dry = climate.dryness + fractalNoise(up * 2.4F, 2, climate.seed + 5).x + 0.5F * belt;
    if (dry > 0.27F) {
        return climate.terrain("desert", Terrain::Grass);
    }
    if (height == 1 && dry + 0.6F * field.z < -0.33F) {
        return climate.terrain("marsh", Terrain::Grass);
    }
    return field.x > 0.08F + 0.2F * dry ? Terrain::Forest : Terrain::Grass;
}

void raiseVolcanoes(Level& level, const Climate& climate) {
    const Planet planet(level);
    const GeodesicSphere& sphere = planet.sphere();
    const Terrain volcano = climate.terrain("volcano", Terrain::Grass);
    Random random{climate.seed + 17ULL};
    int left = volcano == Terrain::Grass
                   ? 0
                   : static_cast<int>(climate.volcanoes * static_cast<float>(sphere.cellCount()) / 1200);
    for (int attempt = 0; attempt < sphere.cellCount() && left > 0; ++attempt) {
        const Cell vent = random.below(sphere.cellCount());
        if (planet.height(vent) < 3 || planet.terrain(vent) == Terrain::Glacier ||
            level.layer(terrainLayer)[vent] == static_cast<CellValue>(volcano)) {
            continue;
        }
        --left;
        const int top = std::min(planet.height(vent) + 2, highest);
        sphere.disc(vent, 2.2F).forEach([&](Cell cell) {
            const int height = top - static_cast<int>(std::lround(sphere.distance(vent, cell)));
            level.layer(heightLayer).set(cell, static_cast<CellValue>(height));
            level.layer(terrainLayer).set(cell, static_cast<CellValue>(volcano));
        });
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
    level.layer(waysLayer) = Layer(level.surface->cellCount());
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        level.layer(terrainLayer).set(cell, static_cast<CellValue>(terrainAt(planet, cell, climate)));
    }
    if (climate.catalogue != nullptr) {
        raiseVolcanoes(level, climate);
        runRivers(level, climate);
    }
    foundTowns(level, climate);
}

} // namespace diorama::planet
