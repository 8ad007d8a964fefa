#include "engine/kinds/planet/assembly/Patch.h"

#include "engine/kinds/planet/assembly/Prism.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// What a cell and its neighbours add to the shading around it.
struct Surroundings {
    glm::vec4 cover{};
    /// The mean height here and next door. What lies below that sees less of the sky.
    float horizon = 0;
    float risen = 0;
    float changed = 0;
};

Surroundings surroundingsOf(const PatchSource& source, Cell cell) {
    const Planet& planet = source.planet;
    const Neighbours around = planet.sphere().neighbours(cell);
    int heights = planet.top(cell);
    int dry = 0;
    for (const Cell next : around) {
        heights += planet.top(next);
        dry += planet.top(next) > 0 ? 1 : 0;
    }
    const float coast = planet.top(cell) > 0 ? 1 : 0.75F * std::sqrt(static_cast<float>(dry) / 6);
    const int risen = planet.height(cell) - source.before.height(cell);
    return {{planet.shows(cell, Terrain::Forest), planet.shows(cell, Terrain::City), coast,
             planet.shows(cell, Terrain::Glacier)},
            static_cast<float>(heights) / static_cast<float>(around.count + 1),
            static_cast<float>(risen),
            planet.terrain(cell) != source.before.terrain(cell) ? 1.0F : 0.0F};
}

std::uint8_t openness(float horizon, float height) {
    return static_cast<std::uint8_t>(255 * (1 - std::clamp(0.25F * (horizon - height), 0.0F, 0.5F)));
}

glm::i8vec4 packNormal(glm::vec3 normal) {
    return {normal * (127 / std::max(glm::length(normal), 1e-20F)), 0};
}

void addVertex(Patch& patch, Part part, const PatchVertex& vertex) {
    const float radius = glm::length(vertex.position);
    patch.part(part).vertices.push_back(vertex);
    patch.bounds.include(vertex.position * std::max(1.0F, 1 / radius));
    patch.top = std::max(patch.top, radius);
    patch.pops = patch.pops || vertex.lift != 0;
}

Part partOf(const Module& module) {
    if (module.piece.family == Family::Land) {
        return module.height == 0 ? Part::Sea : Part::Land;
    }
    return module.piece.family == Family::Glacier ? Part::Ice : Part::Props;
}

/// The directions of the corners of a module's prism. What stands on a vertex gets a prism of its own around that.
glm::mat3 cornersOf(const PatchSource& source, const Module& module) {
    const GeodesicSphere& sphere = source.planet.sphere();
    const glm::vec3 first = sphere.centre(module.cells[0]);
    if (!module.piece.standsOnVertex()) {
        return {first, sphere.centre(module.cells[1]), sphere.centre(module.cells[2])};
    }
    const Neighbours around = sphere.neighbours(module.cells[0]);
    const glm::vec3 faced = sphere.centre(around.cells[(module.variant >> 16) % around.count]);
    const glm::vec3 z = glm::cross(glm::cross(first, faced), first);
    const glm::vec3 x = glm::cross(first, z);
    const auto corner = [&](std::size_t index) {
        return first + x * prism::corners[index].x + z * prism::corners[index].z;
    };
    return {corner(0), corner(1), corner(2)};
}

/// Maps the points of one module's shape onto the planet.
class Placer {
public:
    Placer(const PatchSource& source, const Module& module, const Patch& patch)
        : relief_(source.relief), module_(module), directions_(cornersOf(source, module)) {
        for (int corner = 0; corner < 3; ++corner) {
            const Cell cell = module.cells[corner];
            const Surroundings around = surroundingsOf(source, cell);
            covers_[corner] = around.cover;
            horizons_[corner] = around.horizon;
            risen_[corner] = around.risen;
            changed_[corner] = around.changed;
            corners_[corner] = std::find(patch.cells.begin(), patch.cells.end(), cell) - patch.cells.begin();
            ground_ = std::min(ground_, static_cast<float>(source.planet.height(cell)));
            const auto towers = [&](Cell other) { return source.planet.top(other) > source.planet.top(cell) + 1; };
            const bool isFoot = module.piece.family == Family::Glacier
                                    ? around.cover.w == 0
                                    : std::any_of(module.cells.begin(), module.cells.end(), towers);
            feet_[corner] = static_cast<float>(isFoot ? source.planet.top(cell) : 2 * highest);
            const auto isBefore = [&](Cell other) { return other < cell; };
            order_[std::count_if(module.cells.begin(), module.cells.end(), isBefore)] = corner;
        }
    }

    float heightOf(const Shape::Point& point) const {
        const auto base = static_cast<float>(module_.height);
        if (module_.piece.isSurface()) {
            return base + point.rise;
        }
        if (point.rise * prism::step < prism::footing) {
            return ground_ - 0.25F;
        }
        return base + point.rise * (point.rise > 0 ? relief_.stretch() : 1);
    }

    PatchVertex place(const Shape::Point& point) const {
        const float height = heightOf(point);
        glm::vec3 sum(0);
        for (const int corner : order_) {
            sum += directions_[corner] * point.weights[corner];
        }
        const glm::vec3 up = glm::normalize(sum);
        const glm::vec3 warped = relief_.warp(up);
        const bool isSurface = module_.piece.isSurface();
        const glm::vec3 shares =
            module_.piece.standsOnVertex() ? glm::vec3(1, 0, 0) : glm::clamp(point.weights, 0.0F, 1.0F);

        PatchVertex vertex;
        if (module_.piece.family == Family::Glacier) {
            vertex.position = relief_.splinter(warped, height);
        } else {
            vertex.position = (isSurface ? relief_.roughen(warped, height) : warped) * relief_.radius(height);
        }
        vertex.normal = packNormal(normalAt(up, point.normal));
        vertex.colour = point.colour;
        vertex.colour.a = openness(glm::dot(horizons_, shares), height);
        glm::vec4 cover = glm::min(covers_ * shares, 1.0F);
        vertex.lift = glm::dot(risen_, shares);
        if (module_.piece.family != Family::Land) {
            // New ice rises out of the ground, and new things grow from their own feet.
            const float grown = isSurface ? 1 : std::max(0.0F, height - static_cast<float>(module_.height));
            vertex.lift += grown * std::min(1.0F, 2 * glm::dot(changed_, shares));
        }
        if (!isSurface) {
            cover.x = point.colour.g > point.colour.r && point.colour.r > point.colour.b ? 1 : 0;
            cover.w = point.colour == windowColour ? 1 : 0;
        }
        vertex.cover = cover * 255.0F;
        // A cliff belongs to the cell at its top, so the cells at its foot give up their share in it.
        const glm::vec3 claims =
            isSurface ? shares * (1.0F - 0.7F * glm::clamp(2.5F * (height - feet_), 0.0F, 1.0F)) : shares;
        vertex.weights = {glm::round(claims * 255.0F), 0};
        vertex.corners = corners_;
        return vertex;
    }

private:
    /// By the inverse transpose of the map from the kit's prism to this one.
    glm::vec3 normalAt(glm::vec3 up, glm::vec3 normal) const {
        const auto level = [&](glm::vec3 vector) { return vector - up * glm::dot(vector, up); };
        const glm::vec3 x = level(directions_[2] - directions_[1]);
        const glm::vec3 y = up * (relief_.step() / prism::step * (module_.piece.isSurface() ? 1 : relief_.stretch()));
        const glm::vec3 z = level((directions_[1] + directions_[2]) / 2.0F - directions_[0]) / (3 * prism::inradius);
        const glm::vec3 turned = glm::mat3(glm::cross(y, z), glm::cross(z, x), glm::cross(x, y)) * normal;
        return module_.mirrored ? -turned : turned;
    }

    const Relief& relief_;
    const Module& module_;
    glm::mat3 directions_;
    /// The corners by cell. Summed in this order, a point of a seam comes out the same to the bit from either side.
    std::array<int, 3> order_{};
    glm::mat3x4 covers_{};
    glm::vec3 horizons_{};
    /// The height of each corner that lies under a cliff.
    glm::vec3 feet_{};
    glm::vec3 risen_{};
    glm::vec3 changed_{};
    glm::u8vec4 corners_{};
    float ground_ = highest;
};

PatchVertex sketchVertex(const PatchSource& source, Cell cell) {
    const GeodesicSphere& sphere = source.planet.sphere();
    const auto visibleHeight = [&](Cell at) { return std::max(0.5F, static_cast<float>(source.planet.top(at))); };
    const glm::vec3 up = sphere.centre(cell);
    glm::vec3 normal = up;
    for (const Cell next : sphere.neighbours(cell)) {
        const float slope = (visibleHeight(next) - visibleHeight(cell)) * source.relief.step() / sphere.spacing();
        normal -= (sphere.centre(next) - up) * (slope / (2 * sphere.spacing()));
    }
    const Surroundings around = surroundingsOf(source, cell);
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

void addModule(const PatchSource& source, const Module& module, Patch& patch) {
    const std::span<const Shape> shapes = source.kit.shapes(module.piece);
    if (shapes.empty()) {
        return;
    }
    const Shape& shape = shapes[module.variant % shapes.size()];
    const Part part = partOf(module);
    PatchMesh& mesh = patch.part(part);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const Placer placer(source, module, patch);
    for (const Shape::Point& point : shape.points) {
        addVertex(patch, part, placer.place(point));
    }
    const std::size_t second = module.mirrored ? 2 : 1;
    for (std::size_t at = 0; at < shape.indices.size(); at += 3) {
        mesh.indices.insert(mesh.indices.end(), {first + shape.indices[at], first + shape.indices[at + second],
                                                 first + shape.indices[at + 3 - second]});
    }
}

Patch assemblePatch(const PatchSource& source, const Tile& tile) {
    Patch patch;
    patch.cells = tile.corners(source.planet.sphere());
    for (const GeodesicSphere::Triangle& triangle : tile.triangles(source.planet.sphere())) {
        selectModules(source.planet, triangle, patch.modules);
    }
    for (const Module& module : patch.modules) {
        addModule(source, module, patch);
    }
    return patch;
}

Patch sketchPatch(const PatchSource& source, const Tile& tile) {
    Patch patch;
    patch.cells = tile.corners(source.planet.sphere());
    PatchMesh& mesh = patch.part(Part::Far);
    for (const Cell cell : patch.cells) {
        PatchVertex vertex = sketchVertex(source, cell);
        vertex.corners = glm::u8vec4(static_cast<std::uint8_t>(mesh.vertices.size()));
        addVertex(patch, Part::Far, vertex);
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
