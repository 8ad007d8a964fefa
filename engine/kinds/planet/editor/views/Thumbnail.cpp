#include "engine/kinds/planet/editor/views/Thumbnail.h"

#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/editor/PlanetMesh.h"
#include "engine/kinds/planet/editor/kit/MeshBuilder.h"
#include "engine/make/MeshPicture.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::planet {
namespace {

constexpr int side = 64;

} // namespace

Image islandThumbnail(Assets& assets, Terrain terrain, int height) {
    Level level = emptyPlanet(defaultFrequency);
    const Cell cell = level.surface->cellAt({0.2F, 0, 1});
    level.layer(heightLayer).set(cell, static_cast<CellValue>(height));
    level.layer(terrainLayer).set(cell, static_cast<CellValue>(terrain));
    const Planet planet(level);
    const Relief relief(planet.sphere());
    const Kit kit(assets, level);
    std::vector<Module> modules;
    for (const Cell next : planet.sphere().neighbours(cell)) {
        selectModules(planet, {cell, next, planet.sphere().opposite(cell, next)}, modules);
    }
    Mesh island;
    const VertexColours colours(level);
    // What stands on the island would be too small to make out with the sea around it.
    std::erase_if(modules, [&](const Module& module) { return terrain != Terrain::Grass && module.height < height; });
    for (const Module& module : modules) {
        appendModule({planet, planet, relief, kit}, module, colours, island);
    }
    const glm::vec3 up = relief.warp(planet.sphere().centre(cell));
    Mesh upright;
    upright.append(island, glm::lookAt(up, up - glm::cross(up, glm::vec3(0, 1, 0)), up));
    return meshPicture(upright, nullptr, side);
}

Image pinThumbnail() {
    using Ring = MeshBuilder::Ring;
    const Colour white = Colour::rgb(0xE8E4DA);
    const Colour grass = Colour::rgb(0x82B74B);
    MeshBuilder model;
    model.moveTo({-0.25F, 0, 0});
    model.lathe(std::array{Ring{0.45F, 0, grass}, Ring{0.28F, 0.14F, grass}, Ring{0, 0.2F, grass}}, 12);
    model.lathe(std::array{Ring{0.05F, 0, white}, Ring{0.05F, 1.7F, white}, Ring{0, 1.76F, white}}, 6);
    model.face({{0.05F, 0.95F, 0}, {1.05F, 1.3F, 0}, {0.05F, 1.65F, 0}}, Colour::rgb(0xFF5545));
    return meshPicture(model.mesh, nullptr, side);
}

} // namespace diorama::planet
