#pragma once

#include "engine/kinds/grid/view/raycaster/RenderCells.h"

namespace diorama::grid {

/// The walls that lie between cells just now. Points are from the corner of the `RenderCells`.
class SlidingBlocks {
public:
    struct Hit {
        /// Past all else if the ray meets none.
        float depth = RenderCells::skyHeight;
        int axis = 0;
        /// From 0 to 1 across the face, in the map's own direction.
        float along = 0;
        int cell = 0;
        float top = 0;
        const std::array<TextureMoment, sideCount>* faces = nullptr;
    };

    SlidingBlocks(const World& world, const RenderCells& cells, Art& art);

    bool empty() const { return blocks_.empty(); }
    Hit nearest(glm::vec2 eye, glm::vec2 ray) const;

private:
    struct Block {
        glm::vec2 corner{};
        int cell = 0;
        float top = 0;
        std::array<TextureMoment, sideCount> faces{};
    };

    std::vector<Block> blocks_;
};

} // namespace diorama::grid
