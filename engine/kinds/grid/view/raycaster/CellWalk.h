#pragma once

#include <algorithm>
#include <glm/glm.hpp>

namespace diorama::grid {

/// Goes along a line through the `RenderCells`, a cell at a time. Distances are in lengths of `along`.
struct CellWalk {
    int index;
    /// Where it came into this cell, and along which axis.
    float entry = 0;
    int axis = 0;
    glm::ivec2 step;
    glm::vec2 stride;
    glm::vec2 next;

    CellWalk(glm::vec2 from, glm::vec2 along, int width)
        : index(static_cast<int>(from.y) * width + static_cast<int>(from.x)),
          step(along.x < 0 ? -1 : 1, along.y < 0 ? -width : width), stride(1.0F / glm::max(glm::abs(along), 1e-9F)),
          next(from - glm::vec2(glm::ivec2(from))) {
        next = stride * glm::vec2(along.x < 0 ? next.x : 1 - next.x, along.y < 0 ? next.y : 1 - next.y);
    }

    float exit() const { return std::min(next.x, next.y); }

    void advance() {
        entry = exit();
        if (next.x < next.y) {
            next.x += stride.x;
            index += step.x;
            axis = 0;
        } else {
            next.y += stride.y;
            index += step.y;
            axis = 1;
        }
    }
};

} // namespace diorama::grid
