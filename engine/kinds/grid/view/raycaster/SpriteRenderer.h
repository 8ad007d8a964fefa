#pragma once

#include "engine/kinds/grid/view/GridScene.h"
#include "engine/kinds/grid/view/raycaster/Columns.h"
#include "engine/kinds/grid/view/raycaster/Projection.h"

namespace diorama::grid {

/// Draws billboards and see-through faces from the furthest to the nearest, where nothing hides them.
class SpriteRenderer {
public:
    void draw(std::span<const Billboard> billboards, const RenderCells& cells, const LightMap& light,
              TintedColormaps& colormaps, const Projection& view, const Columns& columns, IndexedImage& picture);
    /// The entity of the nearest billboard at a pixel of the last picture, in front of something so deep; or `nothing`.
    int entityAt(glm::ivec2 pixel, float depth) const;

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
    void drawSprite(const ScreenSprite& sprite, const std::uint8_t* colours, const RenderCells& cells,
                    const Projection& view, const Columns& columns, IndexedImage& picture);
    void drawMasksBehind(int x, float depth, const Columns& columns, IndexedImage& picture);

    std::vector<ScreenSprite> sprites_;
    /// By column, the end of its masks that are still to be drawn.
    std::vector<int> maskEnds_;
};

} // namespace diorama::grid
