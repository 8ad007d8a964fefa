#pragma once

#include "engine/core/Random.h"
#include "engine/kinds/planet/Planet.h"
#include "engine/kinds/planet/PlanetKind.h"
#include "engine/kinds/planet/editor/PlanetEditor.h"
#include "tests/support/Support.h"

namespace diorama::planet {

inline void put(Level& level, Cell cell, int height, Terrain terrain = Terrain::Grass) {
    level.layer(heightLayer).set(cell, static_cast<CellValue>(height));
    level.layer(terrainLayer).set(cell, static_cast<CellValue>(terrain));
}

inline void putAtRandom(Level& level, Cell cell, Random& random) {
    const int height = random.below(2) == 0 ? random.below(3) : random.below(highest + 1);
    put(level, cell, height, static_cast<Terrain>(random.below(terrainCount)));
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
