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
    // Not vectors, which compilers keep in memory.
    int stepX;
    int stepY;
    float strideX;
    float strideY;
    float nextX;
    float nextY;

    CellWalk(glm::vec2 from, glm::vec2 along, int width)
        : index(static_cast<int>(from.y) * width + static_cast<int>(from.x)), stepX(along.x < 0 ? -1 : 1),
          stepY(along.y < 0 ? -width : width), strideX(1 / std::max(std::abs(along.x), 1e-9F)),
          strideY(1 / std::max(std::abs(along.y), 1e-9F)), nextX(strideX * toEdge(from.x, along.x)),
          nextY(strideY * toEdge(from.y, along.y)) {}

    float exit() const { return std::min(nextX, nextY); }

    void advance() {
        entry = exit();
        if (nextX < nextY) {
            nextX += strideX;
            index += stepX;
            axis = 0;
        } else {
            nextY += strideY;
            index += stepY;
            axis = 1;
        }
    }

private:
    static float toEdge(float from, float along) {
        const float part = from - static_cast<float>(static_cast<int>(from));
        return along < 0 ? part : 1 - part;
    }
};

} // namespace diorama::grid
