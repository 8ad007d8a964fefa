#pragma once

#include "engine/core/Random.h"
#include "engine/kinds/planet/Planet.h"
#include "engine/kinds/planet/PlanetKind.h"
#include "engine/kinds/planet/assembly/Modules.h"
#include "engine/kinds/planet/editor/PlanetEditor.h"
#include "tests/support/Support.h"

namespace diorama::planet {

inline void put(Level& level, Cell cell, int height, Terrain terrain = Terrain::Grass) {
    level.layer(heightLayer).set(cell, static_cast<CellValue>(height));
    level.layer(terrainLayer).set(cell, static_cast<CellValue>(terrain));
}

inline void putAtRandom(Level& level, Cell cell, Random& random) {
    const int height = random.below(2) == 0 ? random.below(3) : random.below(highest + 1);
    // Every stock terrain, and one that no kit has. Cities come more often, as most patterns need one.
    const int terrain = random.below(14);
    put(level, cell, height, terrain > 10 ? Terrain::City : static_cast<Terrain>(terrain));
    level.layer(waysLayer).set(cell, static_cast<CellValue>(std::max(0, random.between(-4, 3))));
}

inline Terrain stockTerrain(std::string_view key) {
    return Catalogue(test::stockAssets(), emptyPlanet(2)).find(key)->number;
}

inline std::vector<Module> modulesOf(const Level& level) {
    const Planet planet(level);
    const Catalogue catalogue(test::stockAssets(), level);
    Sites sites(planet, catalogue);
    std::vector<Module> modules;
    for (Cell owner = 0; owner < planet.sphere().northPole(); ++owner) {
        for (const auto& triangle : planet.sphere().triangles(owner)) {
            selectModules(sites, {}, triangle, modules);
        }
    }
    return modules;
}

inline int countOf(const Level& level, const std::string& piece) {
    return static_cast<int>(std::ranges::count(modulesOf(level), piece, &Module::piece));
}

inline Input act(Action action, Cell target = noCell) {
    Input input;
    input.held.set(action);
    input.target = target;
    return input;
}

inline Level randomPlanet(int frequency, std::uint64_t seed) {
    Level level = emptyPlanet(frequency);
    Random random{seed};
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        putAtRandom(level, cell, random);
    }
    return level;
}

inline Level generated(const char* shape, int frequency, int seed = 1) {
    return planetEditor().createLevel({{"shape", shape}, {"frequency", frequency}, {"seed", seed}},
                                      test::stockAssets());
}

} // namespace diorama::planet
