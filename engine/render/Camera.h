#pragma once

#include "engine/core/Geometry.h"

namespace diorama {

/// Maps between the world and a picture, whose pixels count from its top left corner.
struct Camera {
    glm::mat4 view{1};
    glm::mat4 projection{1};
    glm::vec2 size{1};

    glm::mat4 viewProjection() const { return projection * view; }
    glm::vec3 eye() const { return glm::inverse(view)[3]; }
    Ray ray(glm::vec2 pixel) const;
    /// Nothing for a point behind the camera.
    std::optional<glm::vec2> project(glm::vec3 point) const;
    /// The width of a pixel in world units, at the depth of `point`.
    float pixelSizeAt(glm::vec3 point) const;
};

/// Whether any of the box may be in view.
bool isVisible(const glm::mat4& viewProjection, const Bounds& box);

} // namespace diorama
