#include "engine/kinds/planet/assembly/Placer.h"

#include "engine/kinds/planet/assembly/Prism.h"

#include <algorithm>

namespace diorama::planet {
namespace {

glm::vec3 acrossOf(const Pose& pose) {
    return glm::normalize(glm::cross(pose.origin, pose.along)) * pose.width;
}

/// The directions of the corners of a module's prism. One with a pose gets a prism of its own around that.
glm::mat3 cornersOf(const GeodesicSphere& sphere, const Module& module) {
    if (!module.pose) {
        return {sphere.centre(module.cells[0]), sphere.centre(module.cells[1]), sphere.centre(module.cells[2])};
    }
    const auto corner = [&](std::size_t index) {
        return module.pose->origin + acrossOf(*module.pose) * prism::corners[index].x +
               module.pose->along * prism::corners[index].z;
    };
    return {corner(0), corner(1), corner(2)};
}

/// As `PatchVertex::cover` has them for a prop. Up a wall or a roof, the shader measures the height itself.
glm::u8vec4 surfaceOf(const Shape::Point& point, std::uint8_t town) {
    const glm::vec3 place = prism::pointAt(point.weights, point.rise * prism::step);
    const bool isLevel = point.normal.y > 0.8F && point.material != Material::Roof;
    const glm::vec3 along = glm::normalize(glm::vec3(point.normal.z + 1e-3F, 0, -point.normal.x));
    glm::vec2 measures(isLevel ? place.x : glm::dot(place, along), place.z);
    if (point.material == Material::Water || point.material == Material::Lava) {
        measures = {place.x, place.y};
    }
    return {isLevel ? 255 : 0, town, glm::u8vec2(glm::clamp(measures, -1.0F, 1.0F) * 127.0F + 128.0F)};
}

} // namespace

Surroundings::Surroundings(const PatchSource& source, Cell cell) {
    const Planet& planet = source.planet;
    const Neighbours around = planet.sphere().neighbours(cell);
    int heights = planet.top(cell);
    int dry = 0;
    for (const Cell next : around) {
        heights += planet.top(next);
        dry += planet.top(next) > 0 ? 1 : 0;
    }
    const float coast = planet.top(cell) > 0 ? 1 : 0.75F * std::sqrt(static_cast<float>(dry) / 6);
    const bool isTown = planet.height(cell) > 0 && source.kit.catalogue()[planet.terrain(cell)].isTown;
    cover = {planet.shows(cell, Terrain::Forest), isTown, coast, planet.shows(cell, Terrain::Glacier)};
    horizon = static_cast<float>(heights) / static_cast<float>(around.count + 1);
    risen = static_cast<float>(planet.height(cell) - source.before.height(cell));
    changed = planet.terrain(cell) != source.before.terrain(cell) ? 1 : 0;
}

std::uint8_t openness(float horizon, float height) {
    return static_cast<std::uint8_t>(255 * (1 - std::clamp(0.25F * (horizon - height), 0.0F, 0.5F)));
}

glm::i8vec4 packNormal(glm::vec3 normal, Material material) {
    return {normal * (127 / std::max(glm::length(normal), 1e-20F)), static_cast<int>(material)};
}

glm::mat4 placingOf(const Relief& relief, const Module& module) {
    const Pose& pose = *module.pose;
    const float radius = relief.radius(static_cast<float>(module.height) + pose.lift);
    const auto pointAt = [&](glm::vec3 offset) { return relief.warp(glm::normalize(pose.origin + offset)) * radius; };
    const auto axisOf = [&](glm::vec3 vector) { return 2.5F * (pointAt(0.2F * vector) - pointAt(-0.2F * vector)); };
    const glm::vec3 up = relief.warp(pose.origin) * (relief.step() / prism::step * relief.stretch() * pose.tallness);
    return glm::mat4(glm::mat4x3(axisOf(acrossOf(pose)), up, axisOf(pose.along), pointAt({})));
}

Placer::Placer(const PatchSource& source, const Module& module, std::span<const Cell> cells, bool isNew)
    : relief_(source.relief), module_(module), pose_(module.pose.value_or(Pose())),
      stretch_(module.isSurface() || pose_.isFitted ? 1 : relief_.stretch()),
      directions_(cornersOf(source.planet.sphere(), module)) {
    for (int corner = 0; corner < 3; ++corner) {
        const Cell cell = module.cells[corner];
        const Surroundings around(source, cell);
        covers_[corner] = around.cover;
        horizons_[corner] = around.horizon;
        risen_[corner] = around.risen;
        changed_[corner] = isNew ? 1 : around.changed;
        corners_[corner] = std::find(cells.begin(), cells.end(), cell) - cells.begin();
        lowest_ = std::min(lowest_, static_cast<float>(source.planet.height(cell)));
        const auto towers = [&](Cell other) { return source.planet.top(other) > source.planet.top(cell) + 1; };
        const bool isFoot = module.family == Family::Glacier
                                ? around.cover.w == 0
                                : std::any_of(module.cells.begin(), module.cells.end(), towers);
        feet_[corner] = static_cast<float>(isFoot ? source.planet.top(cell) : 2 * highest);
        const auto isBefore = [&](Cell other) { return other < cell; };
        order_[std::count_if(module.cells.begin(), module.cells.end(), isBefore)] = corner;
    }
    // A posed piece may reach past its own triangle.
    for (const Cell next : module.pose ? source.planet.sphere().neighbours(module.cells[0]) : Neighbours()) {
        lowest_ = std::min(lowest_, static_cast<float>(source.planet.height(next)));
    }
}

glm::vec3 Placer::directionOf(glm::vec3 weights) const {
    glm::vec3 sum(0);
    for (const int corner : order_) {
        sum += directions_[corner] * weights[corner];
    }
    return glm::normalize(sum);
}

float Placer::heightOf(const Shape::Point& point, float ground) const {
    const auto base = static_cast<float>(module_.height);
    if (module_.isSurface()) {
        return base + point.rise;
    }
    if (point.rise * prism::step < prism::footing) {
        return lowest_ - 0.25F;
    }
    return base + ground + pose_.lift + pose_.slope * prism::pointAt(point.weights).z +
           point.rise * pose_.tallness * (point.rise > 0 ? stretch_ : 1);
}

PatchVertex Placer::place(const Shape::Point& point, float ground) const {
    const float height = heightOf(point, ground);
    const glm::vec3 up = directionOf(point.weights);
    const glm::vec3 warped = relief_.warp(up);
    const bool isSurface = module_.isSurface();
    const glm::vec3 shares = module_.pose ? glm::vec3(1, 0, 0) : glm::clamp(point.weights, 0.0F, 1.0F);

    PatchVertex vertex;
    if (module_.family == Family::Glacier) {
        vertex.position = relief_.splinter(warped, height);
    } else {
        vertex.position = (isSurface ? relief_.roughen(warped, height) : warped) * relief_.radius(height);
    }
    vertex.normal = packNormal(normalAt(up, point.normal), point.material);
    vertex.colour = point.colour;
    vertex.colour.a = openness(glm::dot(horizons_, shares), height);
    vertex.lift = glm::dot(risen_, shares);
    if (module_.family != Family::Land && module_.family != Family::Fitting) {
        // New ice rises out of the ground, and new things grow from their own feet.
        const float grown = isSurface ? 1 : std::max(0.0F, height - static_cast<float>(module_.height));
        vertex.lift += grown * std::min(1.0F, 2 * glm::dot(changed_, shares));
    }
    vertex.cover = glm::min(covers_ * shares, 1.0F) * 255.0F;
    if (point.material == Material::Land) {
        vertex.cover.y = 0; // A town does not pave the rocks below it.
    }
    if (point.material == Material::Land || (module_.family == Family::Land && module_.height > 0)) {
        vertex.cover.w = point.heat;
    } else if (!isSurface) {
        vertex.cover = surfaceOf(point, vertex.cover.y);
    }
    // A cliff belongs to the cell at its top, so the cells at its foot give up their share in it.
    const glm::vec3 claims =
        isSurface ? shares * (1.0F - 0.7F * glm::clamp(2.5F * (height - feet_), 0.0F, 1.0F)) : shares;
    vertex.weights = {glm::round(claims * 255.0F), 0};
    vertex.corners = corners_;
    return vertex;
}

glm::vec3 Placer::normalAt(glm::vec3 up, glm::vec3 normal) const {
    const auto level = [&](glm::vec3 vector) { return vector - up * glm::dot(vector, up); };
    const glm::vec3 x = level(directions_[2] - directions_[1]);
    const glm::vec3 y = up * (relief_.step() / prism::step * stretch_ * pose_.tallness);
    const glm::vec3 z = level((directions_[1] + directions_[2]) / 2.0F - directions_[0]) / (3 * prism::inradius) +
                        up * (pose_.slope * relief_.step());
    const glm::vec3 turned = glm::mat3(glm::cross(y, z), glm::cross(z, x), glm::cross(x, y)) * normal;
    return module_.mirrored ? -turned : turned;
}

} // namespace diorama::planet
