#include "engine/kinds/planet/editor/views/Thumbnail.h"

#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/PatchBuilder.h"
#include "engine/kinds/planet/editor/PlanetMesh.h"
#include "engine/kinds/planet/editor/kit/MeshBuilder.h"
#include "engine/make/MeshPicture.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::planet {

Image islandThumbnail(const Kit& kit, const Properties& settings, Terrain terrain, int height, std::optional<Way> way,
                      int side) {
    Level level = emptyPlanet(defaultFrequency);
    const Cell cell = level.surface->cellAt({0.2F, 0, 1});
    const Neighbours around = level.surface->neighbours(cell);
    level.layer(heightLayer).set(cell, static_cast<CellValue>(height));
    level.layer(terrainLayer).set(cell, static_cast<CellValue>(terrain));
    // What stands on the island would be too small to make out with the sea around it.
    const bool isCloseUp = terrain != Terrain::Grass || way.has_value();
    for (const Cell next : way ? std::vector{cell, around.cells[1], around.cells[5]} : std::vector<Cell>()) {
        level.layer(heightLayer).set(next, static_cast<CellValue>(height));
        setWay(level, next, *way, true);
    }
    const Planet planet(level);
    const Relief relief(planet.sphere());
    const Props none;
    const PatchSource source{planet, planet, relief, kit, none};
    std::vector<GeodesicSphere::Triangle> triangles;
    for (const Cell next : around) {
        triangles.push_back({cell, next, planet.sphere().opposite(cell, next)});
    }
    MeshCollector collector(source, withDefaults(planetSchema().settings, settings), false);
    collector.add(assemblePatch(source, triangles));
    Mesh island;
    for (const NamedMesh& part : collector.meshes) {
        const auto isOffshore = [&](const Pattern& pattern) {
            return pattern.key == part.name && pattern.on == trait::sea;
        };
        if (!isCloseUp || (part.name != "buttress" && std::ranges::none_of(kit.catalogue().patterns(), isOffshore))) {
            island.append(part.mesh);
        }
    }
    Mesh shown;
    for (std::size_t at = 0; at < island.indices.size(); at += 3) {
        const auto isHigh = [&](std::uint32_t index) {
            return glm::length(island.vertices[index].position) > relief.radius(static_cast<float>(height) - 0.45F);
        };
        for (std::size_t corner = 0;
             corner < 3 && (!isCloseUp || std::any_of(&island.indices[at], &island.indices[at] + 3, isHigh));
             ++corner) {
            shown.indices.push_back(static_cast<std::uint32_t>(shown.vertices.size()));
            shown.vertices.push_back(island.vertices[island.indices[at + corner]]);
        }
    }
    const glm::vec3 up = relief.warp(planet.sphere().centre(cell));
    Mesh upright;
    upright.append(shown, glm::lookAt(up, up - glm::cross(up, glm::vec3(0, 1, 0)), up));
    return meshPicture(upright, nullptr, side);
}

Image propThumbnail(Assets& assets, const std::string& path, int side) {
    const Result<Shape> shape = Shape::load(assets, path, Shape::Use::Prop);
    if (!shape) {
        return {};
    }
    Mesh mesh = shape->mesh();
    for (Vertex& vertex : mesh.vertices) {
        vertex.position.y = std::max(vertex.position.y, 0.0F); // Its foundations are under the ground.
    }
    return meshPicture(mesh, nullptr, side);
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
    return meshPicture(model.mesh, nullptr, thumbnailSide);
}

} // namespace diorama::planet
