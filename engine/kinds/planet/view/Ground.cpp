#include "engine/kinds/planet/view/Ground.h"

#include <algorithm>

namespace diorama::planet {
namespace {

constexpr std::array<Attribute, 7> layout{{{0, 3, GL_FLOAT, offsetof(PatchVertex, position)},
                                           {1, 1, GL_FLOAT, offsetof(PatchVertex, lift)},
                                           {2, 4, GL_BYTE, offsetof(PatchVertex, normal)},
                                           {3, 4, GL_UNSIGNED_BYTE, offsetof(PatchVertex, colour)},
                                           {4, 4, GL_UNSIGNED_BYTE, offsetof(PatchVertex, cover)},
                                           {5, 4, GL_UNSIGNED_BYTE, offsetof(PatchVertex, weights)},
                                           {6, 4, GL_UNSIGNED_BYTE, offsetof(PatchVertex, corners)}}};

/// Whether any of a tile may show, if nothing on it reaches past the radius `top`.
bool mayShow(const GlobeScene& scene, const Tile& tile, float top) {
    const float distance = glm::length(scene.eye);
    const float horizon = std::acos(std::min(1.0F, 1 / distance)) + std::acos(std::min(1.0F, 1 / top));
    if (glm::dot(tile.axis, scene.eye) < distance * std::cos(std::min(3.14F, horizon + tile.angle))) {
        return false;
    }
    // What is just out of sight may still cast a shadow into it.
    const float reach = tile.angle * top + (top - 1);
    return isVisible(scene.viewProjection, {tile.axis * top - reach, tile.axis * top + reach});
}

void setCellValues(Shader& shader, const Patch& patch, const Ground::Marker& valueOf) {
    std::vector<glm::vec4> values(patch.cells.size());
    std::transform(patch.cells.begin(), patch.cells.end(), values.begin(), valueOf);
    shader.set("cellValues", values);
}

} // namespace

void Ground::gather(Assembly& assembly, const GlobeScene& scene, float smallestCell, const Times& times) {
    using Detail = Assembly::Detail;
    const float ceiling = scene.relief.ceiling();
    const auto blocks = assembly.tiling(Detail::Sketch).tiles();
    const Tiling& tiling = assembly.tiling(Detail::Pieces);
    shown_.clear();
    anyDetail_ = false;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Tile& block = blocks[index];
        if (!mayShow(scene, block, ceiling)) {
            continue;
        }
        // A planet of the default size or less is cheap enough to be whole at any distance.
        if (assembly.planet().sphere().frequency() > defaultFrequency &&
            scene.relief.spacing() < smallestCell * scene.camera.pixelSizeAt(block.axis)) {
            show(assembly.patch(Detail::Sketch, static_cast<int>(index)), times);
            continue;
        }
        for (int quarter = 0; quarter < 4; ++quarter) {
            const auto [strip, column, row] = block.first;
            const int tile = tiling.indexOf(
                {strip, column + quarter % 2 * Assembly::pieceTileSide, row + quarter / 2 * Assembly::pieceTileSide});
            if (tile < 0 || !mayShow(scene, tiling.tiles()[tile], ceiling)) {
                continue;
            }
            if (auto patch = assembly.patch(Detail::Pieces, tile); mayShow(scene, tiling.tiles()[tile], patch->top)) {
                show(std::move(patch), times);
                anyDetail_ = true;
            }
        }
    }
    assembly.trim();
    std::erase_if(uploaded_, [](const auto& entry) { return entry.second.patch.use_count() == 1; });
}

void Ground::show(std::shared_ptr<const Patch> patch, const Times& times) {
    Uploaded& entry = uploaded_[patch.get()];
    if (!entry.patch) {
        entry.patch = std::move(patch);
        entry.born = times.editedAt;
        for (std::size_t part = 0; part < partCount; ++part) {
            if (const PatchMesh& mesh = entry.patch->parts[part]; !mesh.indices.empty()) {
                entry.parts[part].emplace().upload<PatchVertex>(mesh.vertices, mesh.indices, layout);
            }
        }
    }
    // It starts part of the way, so that the very first frame answers the click.
    const auto left = static_cast<float>(std::clamp((entry.born - times.now) / popSeconds + 1, 0.0, 1.0)) * 0.88F;
    entry.growth = entry.patch->pops && times.now >= entry.born && entry.born > times.grownUpTo
                       ? 1 + left * left * (2.2F - 3.4F * left)
                       : 1;
    shown_.push_back(&entry);
}

Shader& Ground::shader(const GlobeScene& scene, const char* fragment, const std::string& definitions) {
    Shader& found = shaders_.try_emplace(definitions, "planet_ground.vert", fragment, definitions).first->second;
    scene.apply(found);
    return found;
}

bool Ground::has(const Uploaded& entry, Part part) const {
    return entry.parts[static_cast<std::size_t>(part)] &&
           (part == Part::Skirt ? anyDetail_ : !bare || part > Part::Ice);
}

void Ground::drawParts(Shader& program, const Uploaded& entry, std::initializer_list<Part> parts) const {
    program.set("growth", entry.growth);
    for (const Part part : parts) {
        if (has(entry, part)) {
            entry.parts[static_cast<std::size_t>(part)]->draw();
        }
    }
}

void Ground::draw(const GlobeScene& scene, const ScreenArea& area) {
    constexpr std::array<const char*, partCount> names{"PROPS", "ICE", "LAND", "SEA", "FAR", "FAR"};
    std::vector<const Uploaded*> touched = shown_;
    std::erase_if(touched, [&](const Uploaded* entry) {
        return !area.overlaps(ScreenArea::of(entry->patch->bounds, scene.viewProjection));
    });
    // Nearest first, so that what is hidden is not shaded.
    const auto nearness = [&](const Uploaded* entry) { return glm::dot(entry->patch->bounds.centre(), scene.eye); };
    std::sort(touched.begin(), touched.end(),
              [&](const Uploaded* a, const Uploaded* b) { return nearness(a) > nearness(b); });
    for (std::size_t index = 0; index < partCount; ++index) {
        const auto part = static_cast<Part>(index);
        Shader* program = nullptr;
        for (const Uploaded* entry : touched) {
            if (has(*entry, part) && program == nullptr) {
                program = &shader(scene, "planet_ground.frag",
                                  std::string("#define ") + names[index] + (scene.full ? "\n#define FULL\n" : "\n"));
            }
            if (has(*entry, part)) {
                drawParts(*program, *entry, {part});
            }
        }
    }
}

void Ground::drawCasters(const GlobeScene& scene, const ScreenArea& area) {
    Shader& program = shader(scene, "planet_shadow.frag", "#define SHADOW\n");
    for (const Uploaded* entry : shown_) {
        if (area.overlaps(ScreenArea::of(entry->patch->bounds, scene.shadowMatrix))) {
            drawParts(program, *entry, {Part::Props, Part::Ice, Part::Land});
        }
    }
}

void Ground::drawRipples(const GlobeScene& scene, const Waves& waves, const Planet& planet) {
    constexpr float faintest = 0.012F;
    const auto isRaised = [&](Cell cell) { return waves.height(cell) > faintest; };
    Shader& program = shader(scene, "planet_ripples.frag", "#define RIPPLES\n");
    for (const Uploaded* entry : shown_) {
        if (std::any_of(entry->patch->cells.begin(), entry->patch->cells.end(), isRaised)) {
            setCellValues(program, *entry->patch, [&](Cell cell) {
                return glm::vec4(waves.slope(planet, cell), waves.height(cell) - faintest);
            });
            drawParts(program, *entry, {Part::Sea, Part::Far});
        }
    }
}

void Ground::drawMarks(const GlobeScene& scene, const Marker& marker, bool grid, float lineWidth) {
    Shader& program = shader(scene, "planet_marks.frag", "#define MARKS\n");
    program.set("grid", grid ? 1.0F : 0.0F);
    program.set("lineWidth", lineWidth);
    for (const Uploaded* entry : shown_) {
        const std::vector<Cell>& cells = entry->patch->cells;
        if (grid || std::any_of(cells.begin(), cells.end(), [&](Cell cell) { return marker(cell).a > 0; })) {
            setCellValues(program, *entry->patch, marker);
            drawParts(program, *entry, {Part::Props, Part::Ice, Part::Land, Part::Sea, Part::Far});
        }
    }
}

ScreenArea Ground::extent(const glm::mat4& viewProjection) const {
    ScreenArea all;
    for (const Uploaded* entry : shown_) {
        all = all.joined(ScreenArea::of(entry->patch->bounds, viewProjection));
    }
    return all;
}

std::vector<Cell> Ground::nearCells() const {
    std::vector<Cell> cells;
    for (const Uploaded* entry : shown_) {
        if (!entry->patch->modules.empty()) {
            cells.insert(cells.end(), entry->patch->cells.begin(), entry->patch->cells.end());
        }
    }
    return cells;
}

std::size_t Ground::triangleCount() const {
    std::size_t count = 0;
    for (const Uploaded* entry : shown_) {
        for (std::size_t part = 0; part < partCount; ++part) {
            count += has(*entry, static_cast<Part>(part)) ? entry->parts[part]->triangleCount() : 0;
        }
    }
    return count;
}

} // namespace diorama::planet
