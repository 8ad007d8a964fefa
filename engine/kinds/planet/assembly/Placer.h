#pragma once

#include "engine/kinds/planet/assembly/Patch.h"

namespace diorama::planet {

/// What a cell and its neighbours add to the shading around it.
struct Surroundings {
    Surroundings(const PatchSource& source, Cell cell);

    /// As in `PatchVertex`.
    glm::vec4 cover{};
    /// The mean height here and next door. What lies below that sees less of the sky.
    float horizon = 0;
    float risen = 0;
    float changed = 0;
};

std::uint8_t openness(float horizon, float height);
glm::i8vec4 packNormal(glm::vec3 normal, Material material = Material::Plain);
/// From a posed piece's own space to the planet's, as near as one matrix comes.
glm::mat4 placingOf(const Relief& relief, const Module& module);

/// Maps the points of one module's shape onto the planet.
class Placer {
public:
    /// `cells` are the patch's. What `isNew` grows out of the ground.
    Placer(const PatchSource& source, const Module& module, std::span<const Cell> cells, bool isNew);

    /// Before the warp.
    glm::vec3 directionOf(glm::vec3 weights) const;
    /// `ground` is how far the land under it lies above the module's height, in steps.
    PatchVertex place(const Shape::Point& point, float ground) const;

private:
    float heightOf(const Shape::Point& point, float ground) const;
    /// By the inverse transpose of the map from the kit's prism to this one.
    glm::vec3 normalAt(glm::vec3 up, glm::vec3 normal) const;

    const Relief& relief_;
    const Module& module_;
    Pose pose_;
    float stretch_;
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
    float lowest_ = highest;
};

} // namespace diorama::planet
