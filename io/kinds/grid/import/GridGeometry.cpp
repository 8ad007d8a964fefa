#include "io/kinds/grid/import/GridGeometry.h"

#include "engine/core/Text.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/world/SquareGrid.h"

#include <algorithm>

namespace diorama::grid {
namespace {

class GeometryBuilder {
public:
    explicit GeometryBuilder(const Level& level)
        : level_(level), grid_(static_cast<const SquareGrid&>(*level.surface)) {
        const std::vector<Choice>& flags = gridSchema().layer("flags")->choices;
        skyFlag_ = 1U << (std::ranges::find(flags, "sky", &Choice::key) - flags.begin());
    }

    float heightAt(const char* layer, Cell cell) const {
        return static_cast<float>(level_.layer(layer)[cell] + lowestHeight) / wallHeight;
    }

    void addCell(Cell cell) {
        const float top = heightAt("ceiling_height", cell);
        if (const std::string_view wall = textureAt("walls", cell); !wall.empty()) {
            addLevel(wall, cell, top, 1);
            return;
        }
        addLevel(textureAt("floor", cell), cell, heightAt("floor_height", cell), 1);
        if (!hasSky(cell)) {
            addLevel(textureAt("ceiling", cell), cell, top, -1);
        }
        for (int side = 0; side < sideCount; ++side) {
            addSide(cell, side);
        }
    }

    std::map<std::string_view, Mesh> meshes;

private:
    std::string_view textureAt(std::string_view layer, Cell cell) const {
        return level_.layer(layer).nameOf(level_.layer(layer)[cell]);
    }

    bool hasSky(Cell cell) const { return (level_.layer("flags")[cell] & skyFlag_) != 0; }

    /// It faces along `right` × `up`. The texture repeats each unit.
    void addQuad(std::string_view texture, glm::vec3 corner, glm::vec3 right, glm::vec3 up, float bottomV) {
        if (texture.empty()) {
            return;
        }
        Mesh& mesh = meshes[texture];
        for (const std::uint32_t index : {0, 1, 2, 0, 2, 3}) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()) + index);
        }
        for (const glm::vec2 at : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)}) {
            mesh.vertices.push_back({corner + at.x * right + at.y * up,
                                     glm::normalize(glm::cross(right, up)),
                                     {at.x, bottomV + at.y * glm::length(up)}});
        }
    }

    /// `facing` is 1 for up, and -1 for down.
    void addLevel(std::string_view texture, Cell cell, float height, float facing) {
        addQuad(texture, grid_.centre(cell) + glm::vec3(-0.5F, height, 0.5F * facing), {1, 0, 0}, {0, 0, -facing}, 0);
    }

    /// What is seen from an open cell toward one of its sides.
    void addSide(Cell cell, int side) {
        constexpr std::array<glm::ivec2, sideCount> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        const glm::vec3 outward(steps[side].x, 0, steps[side].y);
        const glm::vec3 right = glm::cross(outward, glm::vec3(0, 1, 0));
        const auto addFace = [&](std::string_view texture, float low, float high) {
            if (high > low) {
                addQuad(texture, grid_.centre(cell) + 0.5F * (outward - right) + glm::vec3(0, low, 0), right,
                        {0, high - low, 0}, low);
            }
        };
        const glm::ivec2 place = grid_.place(cell) + steps[side];
        const Cell next = grid_.cell(place.x, place.y);
        if (next == noCell) {
            return;
        }
        const int back = (side + 2) % sideCount;
        const auto faceOr = [&](const char* layer) {
            return textureAt(textureAt(faceLayers[back], next).empty() ? layer : faceLayers[back], next);
        };
        const float floor = heightAt("floor_height", cell);
        const float top = heightAt("ceiling_height", cell);
        const float nextTop = heightAt("ceiling_height", next);
        if (!textureAt("walls", next).empty()) {
            addFace(faceOr("walls"), floor, hasSky(cell) ? nextTop : std::max(top, nextTop));
            return;
        }
        addFace(faceOr("floor"), floor, heightAt("floor_height", next));
        if (!hasSky(next)) {
            addFace(faceOr("ceiling"), nextTop, top);
        }
        const auto hasThinWall = [&](Cell in, int on) { return (level_.layer("thin_sides")[in] >> on & 1U) != 0; };
        if (hasThinWall(cell, side) || hasThinWall(next, back)) {
            addFace(textureAt("thin_wall", hasThinWall(cell, side) ? cell : next), floor, top);
        }
    }

    const Level& level_;
    const SquareGrid& grid_;
    unsigned skyFlag_ = 0;
};

} // namespace

Result<LevelScene> geometryOf(const Level& level, Assets& assets) {
    constexpr int mostCells = 1024 * 1024;
    if (level.surface->cellCount() > mostCells) {
        return fail(Message::tr("it has more than %n cell(s)", nullptr, mostCells));
    }
    GeometryBuilder builder(level);
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        builder.addCell(cell);
    }
    LevelScene scene;
    for (auto& [path, mesh] : builder.meshes) {
        DIORAMA_TRY(texture, assets.image(path));
        scene.nodes.push_back({.name = std::string(baseName(path)), .shape = static_cast<int>(scene.shapes.size())});
        scene.shapes.emplace_back().name = baseName(path);
        scene.shapes.back().parts.push_back({std::string(path), {std::move(mesh), {texture}}});
    }
    for (const Entity& entity : level.entities) {
        const Cell cell = level.surface->cellAt(entity.position);
        const glm::vec3 place(entity.position.x, cell != noCell ? builder.heightAt("floor_height", cell) : 0,
                              entity.position.z);
        scene.nodes.push_back({entity.type, glm::translate(glm::mat4(1), place)});
    }
    return scene;
}

} // namespace diorama::grid
