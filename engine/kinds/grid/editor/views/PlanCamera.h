#pragma once

#include "engine/kinds/grid/Area.h"

namespace diorama::grid {

/// Maps between the plan and the pixels of its picture.
struct PlanCamera {
    /// The point in the middle of the picture.
    glm::dvec2 centre{};
    /// Pixels to a cell.
    double scale = 1;
    glm::ivec2 size{1};

    glm::dvec2 pointAt(glm::dvec2 pixel) const { return centre + (pixel - glm::dvec2(size) / 2.0) / scale; }
    glm::vec2 pixelOf(glm::dvec2 point) const { return (point - centre) * scale + glm::dvec2(size) / 2.0; }
    glm::vec2 pixelOfWorld(glm::vec3 point) const { return pixelOf({point.x, point.z}); }
    Area visible() const { return {glm::floor(pointAt({0, 0})), glm::floor(pointAt(size))}; }
    bool operator==(const PlanCamera&) const = default;
};

} // namespace diorama::grid
