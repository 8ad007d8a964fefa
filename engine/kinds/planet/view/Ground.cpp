#include "engine/kinds/planet/view/Ground.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace diorama::planet {
namespace {

constexpr int shadowSide = 2048;
/// Where cells are narrower than this many points, their pieces cannot be made out.
constexpr float smallestCell = 8;
constexpr float smallestCellInMotion = 12;

constexpr std::array<Attribute, 7> layout{{{0, 3, GL_FLOAT, offsetof(PatchVertex, position)},
                                           {1, 1, GL_FLOAT, offsetof(PatchVertex, lift)},
                                           {2, 4, GL_BYTE, offsetof(PatchVertex, normal)},
                                           {3, 4, GL_UNSIGNED_BYTE, offsetof(PatchVertex, colour)},
                                           {4, 4, GL_UNSIGNED_BYTE, offsetof(PatchVertex, cover)},
                                           {5, 4, GL_UNSIGNED_BYTE, offsetof(PatchVertex, weights)},
                                           {6, 4, GL_UNSIGNED_BYTE, offsetof(PatchVertex, corners)}}};

/// Whether any of a tile may show, if nothing on it reaches past the radius `top`.
bool mayShow(const Scene& scene, const glm::mat4& viewProjection, const Tile& tile, float top) {
    const float distance = glm::length(scene.eye);
    const float horizon = std::acos(std::min(1.0F, 1 / distance)) + std::acos(std::min(1.0F, 1 / top));
    if (glm::dot(tile.axis, scene.eye) < distance * std::cos(std::min(3.14F, horizon + tile.angle))) {
        return false;
    }
    // What is just out of sight may still cast a shadow into it.
    const float reach = tile.angle * top + (top - 1);
    return isVisible(viewProjection, {tile.axis * top - reach, tile.axis * top + reach});
}

Bounds transformed(const Bounds& box, const glm::mat4& matrix) {
    Bounds result;
    for (int corner = 0; corner < 8; ++corner) {
        result.include(matrix *
                       glm::vec4(glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4)), 1));
    }
    return result;
}

/// Gives the shader a value for each of a patch's cells, unless all are 0.
template <class ValueOf>
bool setCellValues(Shader& shader, const Patch& patch, ValueOf valueOf) {
    std::vector<glm::vec4> values(patch.cells.size());
    std::transform(patch.cells.begin(), patch.cells.end(), values.begin(), valueOf);
    const bool any = std::any_of(values.begin(), values.end(), [](glm::vec4 value) { return value.w != 0; });
    if (any) {
        shader.set("cellValues", values);
    }
    shader.set("hasValues", any ? 1.0F : 0.0F);
    return any;
}

} // namespace

void Ground::gather(Assembly& assembly, const Scene& scene, float pixelsPerPoint, double editedAt, double now) {
    using Detail = Assembly::Detail;
    const glm::mat4 viewProjection = scene.camera.viewProjection();
    const float ceiling = scene.relief.ceiling();
    const float smallest = (scene.full ? smallestCell : smallestCellInMotion) * pixelsPerPoint;
    const auto blocks = assembly.tiling(Detail::Sketch).tiles();
    const Tiling& tiling = assembly.tiling(Detail::Pieces);
    shown_.clear();
    anyDetail_ = false;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Tile& block = blocks[index];
        if (!mayShow(scene, viewProjection, block, ceiling)) {
            continue;
        }
        // A planet of the default size or less is cheap enough to be whole at any distance.
        if (assembly.planet().sphere().frequency() > defaultFrequency &&
            scene.relief.spacing() < smallest * scene.camera.pixelSizeAt(block.axis)) {
            show(assembly.patch(Detail::Sketch, static_cast<int>(index)), editedAt, now);
            continue;
        }
        for (int quarter = 0; quarter < 4; ++quarter) {
            const auto [strip, column, row] = block.first;
            const int tile = tiling.indexOf(
                {strip, column + quarter % 2 * Assembly::pieceTileSide, row + quarter / 2 * Assembly::pieceTileSide});
            if (tile < 0 || !mayShow(scene, viewProjection, tiling.tiles()[tile], ceiling)) {
                continue;
            }
            if (auto patch = assembly.patch(Detail::Pieces, tile);
                mayShow(scene, viewProjection, tiling.tiles()[tile], patch->top)) {
                show(std::move(patch), editedAt, now);
                anyDetail_ = true;
            }
        }
    }
    assembly.trim();
    std::erase_if(uploaded_, [](const auto& entry) { return entry.second.patch.use_count() == 1; });
    std::sort(shown_.begin(), shown_.end(), [&](const Uploaded* a, const Uploaded* b) {
        return glm::dot(a->patch->bounds.centre() - b->patch->bounds.centre(), scene.eye) > 0;
    });
}

void Ground::show(std::shared_ptr<const Patch> patch, double editedAt, double now) {
    Uploaded& entry = uploaded_[patch.get()];
    if (!entry.patch) {
        entry.patch = std::move(patch);
        entry.born = editedAt;
        for (std::size_t part = 0; part < partCount; ++part) {
            if (const PatchMesh& mesh = entry.patch->parts[part]; !mesh.indices.empty()) {
                entry.parts[part].emplace().upload<PatchVertex>(mesh.vertices, mesh.indices, layout);
            }
        }
    }
    // It starts a third of the way, so that the very first frame answers the click.
    const auto left = static_cast<float>(std::clamp((entry.born - now) / popSeconds + 1, 0.0, 1.0)) * 0.88F;
    entry.growth = entry.patch->pops && now >= entry.born ? 1 + left * left * (2.2F - 3.4F * left) : 1;
    shown_.push_back(&entry);
}

Shader& Ground::shader(const Scene& scene, const char* fragment, const std::string& definitions) {
    Shader& found = shaders_.try_emplace(definitions, "planet_ground.vert", fragment, definitions).first->second;
    scene.apply(found);
    return found;
}

bool Ground::draws(Part part) const {
    return part == Part::Skirt ? anyDetail_ : !bare || part > Part::Ice;
}

Bounds Ground::shadowBounds(const glm::mat4& matrix, bool onlyNew) const {
    Bounds all;
    for (const Uploaded* entry : shown_) {
        if (!entry->patch->bounds.empty() && !(onlyNew && entry->inShadowMap)) {
            const Bounds box = transformed(entry->patch->bounds, matrix);
            all.include(box.low);
            all.include(box.high);
        }
    }
    return all;
}

void Ground::castShadows(Scene& scene, bool cameraRests) {
    const glm::mat4 view = scene.camera.viewProjection();
    const bool current = shadowView_ == view && shadowSun_ == scene.sun && shadowBare_ == bare;
    Bounds stale = current ? shadowBounds(shadowMatrix_, true) : Bounds();
    // While the planet spins with no GPU, the old map serves, and fades as the sun moves on.
    if (!current && (scene.full || cameraRests || !shadowView_)) {
        const float top = scene.relief.ceiling();
        Bounds box = shadowBounds(scene.sunView(), false);
        box = box.empty() ? Bounds{glm::vec3(-1), glm::vec3(1)}
                          : Bounds{glm::max(box.low, -top), glm::min(box.high, top)};
        shadowMatrix_ = glm::ortho(box.low.x, box.high.x, box.low.y, box.high.y, -top, top) * scene.sunView();
        shadowTexel_ = std::max(box.size().x, box.size().y) / shadowSide;
        shadowView_ = view;
        shadowSun_ = scene.sun;
        shadowBare_ = bare;
        stale = {glm::vec3(-1), glm::vec3(1)};
    }
    scene.shadowMatrix = shadowMatrix_;
    scene.shadowTexel = shadowTexel_;
    scene.shadowStrength = glm::smoothstep(0.86F, 0.99F, glm::dot(scene.sun, shadowSun_));
    if (!stale.empty()) {
        // The margin takes in the shadow of whatever the edit removed.
        const float margin = 8 * scene.relief.step() / (shadowTexel_ * shadowSide);
        stale = {glm::max(stale.low - margin, -1.0F), glm::min(stale.high + margin, 1.0F)};
        const glm::ivec2 low((glm::vec2(stale.low) + 1.0F) * (shadowSide / 2.0F));
        const glm::ivec2 size = glm::max(glm::ivec2((glm::vec2(stale.high) + 1.0F) * (shadowSide / 2.0F)) - low, 0);
        shadowMap_.frame(glm::ivec2(shadowSide)).bind();
        glEnable(GL_SCISSOR_TEST);
        glScissor(low.x, low.y, size.x, size.y);
        glClear(GL_DEPTH_BUFFER_BIT);
        shader(scene, "planet_shadow.frag", "#define SHADOW\n");
        for (Uploaded* entry : shown_) {
            const Bounds box = transformed(entry->patch->bounds, shadowMatrix_);
            entry->inShadowMap = true;
            for (const Part part : {Part::Things, Part::Ice, Part::Land}) {
                const auto& mesh = entry->parts[static_cast<std::size_t>(part)];
                if (mesh && draws(part) && box.low.x < stale.high.x && box.high.x > stale.low.x &&
                    box.low.y < stale.high.y && box.high.y > stale.low.y) {
                    mesh->draw();
                }
            }
        }
        glDisable(GL_SCISSOR_TEST);
    }
    shadowMap_.depth().bind(Scene::shadowUnit);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

void Ground::draw(const Scene& scene, const Waves& waves) {
    constexpr std::array<const char*, partCount> names{"THINGS", "ICE", "LAND", "SEA", "FAR", "FAR"};
    for (std::size_t index = 0; index < partCount; ++index) {
        const auto part = static_cast<Part>(index);
        Shader* program = nullptr;
        for (const Uploaded* entry : shown_) {
            if (!entry->parts[index] || !draws(part)) {
                continue;
            }
            if (program == nullptr) {
                program = &shader(scene, "planet_ground.frag",
                                  std::string("#define ") + names[index] + (scene.full ? "\n#define FULL\n" : "\n"));
                program->set("hasValues", 0.0F);
            }
            if (part >= Part::Sea && !waves.isCalm()) {
                setCellValues(*program, *entry->patch, [&](Cell cell) { return glm::vec4(waves.height(cell)); });
            }
            program->set("growth", entry->growth);
            entry->parts[index]->draw();
        }
    }
}

void Ground::drawMarks(const Scene& scene, const Marker& marker, bool grid, float lineWidth) {
    Shader& program = shader(scene, "planet_marks.frag", "#define MARKS\n");
    program.set("grid", grid ? 1.0F : 0.0F);
    program.set("lineWidth", lineWidth);
    for (const Uploaded* entry : shown_) {
        if (setCellValues(program, *entry->patch, marker) || grid) {
            program.set("growth", entry->growth);
            for (const Part part : {Part::Things, Part::Ice, Part::Land, Part::Sea, Part::Far}) {
                if (const auto& mesh = entry->parts[static_cast<std::size_t>(part)]; mesh && draws(part)) {
                    mesh->draw();
                }
            }
        }
    }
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
            count += draws(static_cast<Part>(part)) ? entry->patch->parts[part].indices.size() / 3 : 0;
        }
    }
    return count;
}

} // namespace diorama::planet
