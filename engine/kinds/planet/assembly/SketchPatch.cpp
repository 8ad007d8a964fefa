#include "engine/kinds/planet/assembly/SketchPatch.h"

#include "engine/kinds/planet/assembly/Placer.h"

namespace diorama::planet {
namespace {

PatchVertex sketchVertex(const PatchSource& source, Cell cell) {
    const GeodesicSphere& sphere = source.planet.sphere();
    const auto visibleHeight = [&](Cell at) { return std::max(0.5F, static_cast<float>(source.planet.top(at))); };
    const glm::vec3 up = sphere.centre(cell);
    glm::vec3 normal = up;
    for (const Cell next : sphere.neighbours(cell)) {
        const float slope = (visibleHeight(next) - visibleHeight(cell)) * source.relief.step() / sphere.spacing();
        normal -= (sphere.centre(next) - up) * (slope / (2 * sphere.spacing()));
    }
    const Surroundings around(source, cell);
    const auto height = static_cast<float>(source.planet.top(cell));
    return {source.relief.warp(up) * source.relief.radius(height),   around.risen,          packNormal(normal),
            Colour::rgb(0xFFFFFF, openness(around.horizon, height)), around.cover * 255.0F, {255, 0, 0, 0}};
}

void hangSkirt(Patch& patch, const Tile& tile) {
    const std::vector<PatchVertex>& lattice = patch.part(Part::Far).vertices;
    PatchMesh& skirt = patch.part(Part::Skirt);
    const int width = tile.columns + 1;
    int at = 0;
    for (const int stride : {width, 1, -width, -1}) {
        for (int left = std::abs(stride) == 1 ? tile.columns : tile.rows; left > 0; --left, at += stride) {
            const auto first = static_cast<std::uint32_t>(skirt.vertices.size());
            for (PatchVertex vertex : {lattice[at], lattice[at + stride]}) {
                skirt.vertices.push_back(vertex);
                vertex.position = glm::normalize(vertex.position);
                skirt.vertices.push_back(vertex);
            }
            skirt.indices.insert(skirt.indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
        }
    }
}

} // namespace

Patch sketchPatch(const PatchSource& source, const Tile& tile) {
    Patch patch;
    patch.cover(Sites(source.planet, source.kit.catalogue()), tile.corners(source.planet.sphere()));
    PatchMesh& mesh = patch.part(Part::Far);
    for (const Cell cell : patch.cells) {
        PatchVertex vertex = sketchVertex(source, cell);
        vertex.corners = glm::u8vec4(static_cast<std::uint8_t>(mesh.vertices.size()));
        patch.add(Part::Far, vertex);
        patch.isPainted = patch.isPainted || source.planet.ways(cell) != 0 ||
                          source.kit.catalogue()[source.planet.terrain(cell)].isWater;
    }
    const auto width = static_cast<std::uint32_t>(tile.columns + 1);
    for (int index = 0; index < tile.columns * tile.rows; ++index) {
        const std::uint32_t at = index / tile.columns * width + index % tile.columns;
        mesh.indices.insert(mesh.indices.end(), {at, at + width + 1, at + 1, at, at + width, at + width + 1});
    }
    hangSkirt(patch, tile);
    return patch;
}

} // namespace diorama::planet
