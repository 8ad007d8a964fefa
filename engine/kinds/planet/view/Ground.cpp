#include "engine/kinds/planet/view/Ground.h"

#include "engine/kinds/planet/view/Detail.h"
#include "engine/kinds/planet/view/Paints.h"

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

/// Tells the shader each cell's ground and cliffs.
class TerrainPainter {
public:
    TerrainPainter(const Assembly& assembly, const Properties& settings)
        : sites_(assembly.planet(), assembly.kit().catalogue()) {
        const Paints paints(settings);
        water_ = {lightOf(mixed(paints["shallows_colour"], paints["sea_colour"], 0.4F)), 1};
        road_ = {lightOf(mixed(paints["sand_colour"], paints["grass_colour"], 0.3F)), 1};
        for (const TerrainType& type : sites_.catalogue.terrains()) {
            const auto number = static_cast<std::size_t>(type.number);
            grounds_[number] = type.ground ? glm::vec4(lightOf(paints.groundOf(type)), static_cast<int>(type.grain) + 1)
                                           : glm::vec4(0);
            cliffs_[number] = {lightOf(paints.cliffsOf(type)), 0};
        }
    }

    void paint(Shader& shader, const Patch& patch) const {
        std::vector<glm::vec4> grounds;
        std::vector<glm::vec4> cliffs;
        // A sketch has no decals.
        const bool isSketch = patch.modules.empty();
        for (const Cell cell : patch.cells) {
            const TerrainType& type = sites_.typeOf(cell);
            grounds.push_back(grounds_[static_cast<std::size_t>(type.number)]);
            cliffs.push_back(cliffs_[static_cast<std::size_t>(type.number)]);
            if (sites_.planet.height(cell) == 0) {
                grounds.back() = {0, 0, 0, -1};
            } else if (isSketch && (type.isWater || sites_.carries(cell, Way::River))) {
                grounds.back() = water_;
            } else if (isSketch && sites_.carries(cell, Way::Road)) {
                grounds.back() = road_;
            }
        }
        shader.set("cellValues", grounds);
        shader.set("cellCliffs", cliffs);
    }

private:
    Sites sites_;
    std::array<glm::vec4, lastTerrain + 1> grounds_{};
    std::array<glm::vec4, lastTerrain + 1> cliffs_{};
    glm::vec4 water_{};
    glm::vec4 road_{};
};

void setCellValues(Shader& shader, const Patch& patch, const Ground::Marker& valueOf) {
    std::vector<glm::vec4> values(patch.cells.size());
    std::transform(patch.cells.begin(), patch.cells.end(), values.begin(), valueOf);
    shader.set("cellValues", values);
}

} // namespace

void Ground::gather(Assembly& assembly, const GlobeScene& scene, float smallestCell, const Times& times) {
    const std::vector<ChosenPatch> chosen = choosePatches(assembly, scene, smallestCell);
    shown_.clear();
    queuedTriangles_ = 0;
    anyDetail_ = false;
    std::erase_if(uploaded_, [](const auto& entry) { return entry.second.patch.use_count() == 1; });
    for (const ChosenPatch& one : chosen) {
        auto patch = assembly.patch(one.detail, one.tile);
        const bool isSketch = one.detail == Assembly::Detail::Sketch;
        if (isSketch || mayShow(scene, assembly.tiling(one.detail).tiles()[one.tile], patch->top)) {
            show(std::move(patch), times);
            anyDetail_ = anyDetail_ || !isSketch;
        }
    }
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

void Ground::drawParts(Shader& program, const Uploaded& entry, std::initializer_list<Part> parts) {
    // With no GPU, each triangle that waits to be filled takes hundreds of bytes, and the driver lets millions wait.
    constexpr std::size_t mostQueued = 60'000;
    if (isSoftware_ && queuedTriangles_ > mostQueued) {
        glFinish();
        queuedTriangles_ = 0;
    }
    program.set("growth", entry.growth);
    for (const Part part : parts) {
        if (has(entry, part)) {
            entry.parts[static_cast<std::size_t>(part)]->draw();
            queuedTriangles_ += entry.parts[static_cast<std::size_t>(part)]->triangleCount();
        }
    }
}

void Ground::draw(const GlobeScene& scene, const Assembly& assembly, const ScreenArea& area) {
    constexpr std::array<const char*, partCount> names{"PROPS", "ICE", "LAND", "SEA", "FAR", "FAR", "DECALS"};
    const TerrainPainter painter(assembly, scene.settings);
    std::vector<const Uploaded*> touched = shown_;
    std::erase_if(touched, [&](const Uploaded* entry) {
        return !area.overlaps(ScreenArea::of(entry->patch->bounds, scene.viewProjection));
    });
    // Nearest first, so that what is hidden is not shaded.
    const auto nearness = [&](const Uploaded* entry) { return glm::dot(entry->patch->bounds.centre(), scene.eye); };
    std::sort(touched.begin(), touched.end(),
              [&](const Uploaded* a, const Uploaded* b) { return nearness(a) > nearness(b); });
    const auto drawAll = [&](Part part, bool painted) {
        const bool canBePainted = part == Part::Land || part == Part::Far || part == Part::Skirt;
        Shader* program = nullptr;
        for (const Uploaded* entry : touched) {
            if (!has(*entry, part) || painted != (canBePainted && entry->patch->isPainted && !bare)) {
                continue;
            }
            if (program == nullptr) {
                program = &shader(scene, "planet_ground.frag",
                                  std::string("#define ") + names[static_cast<std::size_t>(part)] +
                                      (painted ? "\n#define PAINTED" : "") + (scene.full ? "\n#define FULL\n" : "\n"));
            }
            if (painted) {
                painter.paint(*program, *entry->patch);
            }
            drawParts(*program, *entry, {part});
        }
    };
    for (const Part part : {Part::Props, Part::Ice, Part::Land, Part::Sea, Part::Far, Part::Skirt}) {
        drawAll(part, false);
        drawAll(part, true);
    }
    // Decals lie in the land's own planes.
    glEnable(GL_BLEND);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -24);
    glDepthMask(GL_FALSE);
    drawAll(Part::Decals, false);
    glDepthMask(GL_TRUE);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_BLEND);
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

std::vector<const Patch*> Ground::patches() const {
    std::vector<const Patch*> all;
    all.reserve(shown_.size());
    for (const Uploaded* entry : shown_) {
        all.push_back(entry->patch.get());
    }
    return all;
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
