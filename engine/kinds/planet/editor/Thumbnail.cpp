#include "engine/kinds/planet/editor/Thumbnail.h"

#include "engine/kinds/planet/PlanetKind.h"
#include "engine/kinds/planet/editor/Modeller.h"
#include "engine/kinds/planet/editor/PlanetMesh.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::planet {
namespace {

constexpr int side = 64;
constexpr int fineness = 3;

/// Looks at a mesh, which has Y up, from above and in front. It is cast a ray at a time, as there are so few.
Image portrait(const Mesh& upright, float middle, float halfSize) {
    Mesh mesh;
    mesh.append(upright, glm::translate(glm::rotate(glm::mat4(1), 0.55F, {1, 0, 0}), {0, -middle, 0}));
    constexpr int fineSide = side * fineness;
    Bitmap<glm::vec4> fine(fineSide, fineSide);
    Bitmap<float> nearest(fineSide, fineSide, -1e9F);
    const auto pixelOf = [&](const Vertex& vertex) {
        return (glm::vec2(vertex.position.x, -vertex.position.y) / halfSize + 1.0F) * (fineSide / 2.0F);
    };
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
        const Vertex& a = mesh.vertices[mesh.indices[at]];
        const Vertex& b = mesh.vertices[mesh.indices[at + 1]];
        const Vertex& c = mesh.vertices[mesh.indices[at + 2]];
        const glm::mat3 toWeights = glm::inverse(glm::mat3({pixelOf(a), 1}, {pixelOf(b), 1}, {pixelOf(c), 1}));
        const glm::ivec2 low(glm::clamp(glm::min(pixelOf(a), glm::min(pixelOf(b), pixelOf(c))), 0.0F, fineSide - 1.0F));
        const glm::ivec2 high(
            glm::clamp(glm::max(pixelOf(a), glm::max(pixelOf(b), pixelOf(c))), 0.0F, fineSide - 1.0F));
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const glm::vec3 weights = toWeights * glm::vec3(glm::vec2(x, y) + 0.5F, 1);
                const float depth = (glm::mat3(a.position, b.position, c.position) * weights).z;
                if (glm::all(glm::greaterThanEqual(weights, glm::vec3(-1e-4F))) && depth > nearest.at(x, y)) {
                    nearest.at(x, y) = depth;
                    const float light =
                        glm::dot(glm::mat3(a.normal, b.normal, c.normal) * weights, {-0.5F, 0.66F, 0.56F});
                    const glm::vec3 colour = glm::mat3(a.colour.unit(), b.colour.unit(), c.colour.unit()) * weights;
                    fine.at(x, y) = {colour * (0.68F + 0.38F * std::max(light, 0.0F)), 1};
                }
            }
        }
    }
    Image image(side, side);
    for (int index = 0; index < side * side; ++index) {
        glm::vec4 sum(0);
        for (int sample = 0; sample < fineness * fineness; ++sample) {
            sum += fine.at(index % side * fineness + sample % fineness, index / side * fineness + sample / fineness);
        }
        image.pixels[index] = Colour::fromUnit({glm::vec3(sum) / std::max(sum.a, 1.0F), sum.a / (fineness * fineness)});
    }
    return image;
}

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
    const Paints paints(level);
    for (const Module& module : modules) {
        appendModule({planet, planet, relief, kit}, module, paints, island);
    }
    const glm::vec3 up = relief.warp(planet.sphere().centre(cell));
    Mesh upright;
    upright.append(island, glm::lookAt(up, up - glm::cross(up, glm::vec3(0, 1, 0)), up));
    const float tall = relief.radius(static_cast<float>(height) + (terrain == Terrain::Grass ? 0 : 1)) - 1;
    return portrait(
        upright, 0.4F * tall,
        std::max(0.55F * tall + 0.55F * relief.spacing(), (terrain == Terrain::Grass ? 1 : 0.8F) * relief.spacing()));
}

Image pinThumbnail() {
    using Ring = Modeller::Ring;
    const Colour white = Colour::rgb(0xE8E4DA);
    const Colour grass = Colour::rgb(0x82B74B);
    Modeller model;
    model.moveTo({-0.25F, 0, 0});
    model.lathe(std::array{Ring{0.45F, 0, grass}, Ring{0.28F, 0.14F, grass}, Ring{0, 0.2F, grass}}, 12);
    model.lathe(std::array{Ring{0.05F, 0, white}, Ring{0.05F, 1.7F, white}, Ring{0, 1.76F, white}}, 6);
    model.face({{0.05F, 0.95F, 0}, {1.05F, 1.3F, 0}, {0.05F, 1.65F, 0}}, Colour::rgb(0xFF5545));
    return portrait(model.mesh, 0.75F, 0.95F);
}

} // namespace diorama::planet
