#pragma once

#include "engine/kinds/grid/view/raycaster/WallCaster.h"

namespace diorama::grid {

/// Draws billboards from the furthest to the nearest, where no wall hides them.
class SpriteRenderer {
public:
    void draw(std::span<const Billboard> billboards, const RenderCells& cells, const Projection& view,
              std::span<const WallColumn> columns, const Colormap& colormap, IndexedImage& picture);
    /// The entity of the nearest billboard at a pixel of the last picture, in front of a wall so deep; or `nothing`.
    int entityAt(glm::ivec2 pixel, float wallDepth) const;

private:
    /// A billboard on the screen.
    struct ScreenSprite {
        Billboard billboard;
        /// Its place in the scene, which settles a tie in depth.
        std::size_t order = 0;
        float depth = 0;
        glm::vec2 corner{};
        /// Pixels to a texel.
        float scale = 1;
    };

    void project(std::span<const Billboard> billboards, const Area& visible, const Projection& view, int width);
    static void drawSprite(const ScreenSprite& sprite, const std::uint8_t* shade, std::span<const WallColumn> columns,
                           int rows, IndexedImage& picture);

    std::vector<ScreenSprite> sprites_;
};

} // namespace diorama::grid
