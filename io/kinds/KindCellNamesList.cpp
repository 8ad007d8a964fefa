#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/kinds/planet/PlanetKind.h"
#include "engine/kinds/planet/assembly/Catalogue.h"
#include "io/kinds/KindCellNames.h"

namespace diorama {
namespace {

CellNames terrainNames(const Level& level, Assets& assets) {
    CellNames names;
    const planet::Catalogue catalogue(assets, level);
    for (const planet::TerrainType& terrain : catalogue.terrains()) {
        names[planet::terrainLayer][static_cast<CellValue>(terrain.number)] = terrain.key;
    }
    return names;
}

/// "east+north": a bit for each side that a thin wall stands on.
CellNames thinWallNames() {
    CellNames names;
    for (CellValue sides = 0; sides < 1 << grid::sideCount; ++sides) {
        std::string& name = names["thin_sides"][sides];
        for (int side = 0; side < grid::sideCount; ++side) {
            if ((sides >> side & 1) != 0) {
                const std::string_view face = grid::faceLayers[side];
                name += (name.empty() ? "" : "+") + std::string(face.substr(face.find('_') + 1));
            }
        }
    }
    return names;
}

} // namespace

CellNames cellNamesOf(const Level& level, Assets& assets) {
    if (&kindOf(level) == &planet::planetKind()) {
        return terrainNames(level, assets);
    }
    return &kindOf(level) == &grid::gridKind() ? thinWallNames() : CellNames();
}

} // namespace diorama
