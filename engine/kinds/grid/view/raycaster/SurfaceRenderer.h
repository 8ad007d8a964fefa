#pragma once

#include "engine/kinds/grid/view/raycaster/WallCaster.h"

namespace diorama::grid {

/// Draws the walls, floors, ceilings and sky of a picture whose rays have been cast.
class SurfaceRenderer {
public:
    /// The faces that look north and south are this many shades darker.
    static constexpr int sideShade = 3;
    /// How often the sky's picture goes round.
    static constexpr int skyRepeats = 3;
    /// The slope at which the top of the sky's picture is seen.
    static constexpr float skyHeight = 0.56F;

    void draw(const RenderCells& cells, const Projection& view, std::span<const WallColumn> columns,
              const IndexedImage& sky, IndexedImage& picture);

private:
    void aimAtSky(int width);
    const std::uint8_t* skyRow(int row) const;
    void drawWall(const WallColumn& column, int x, IndexedImage& picture) const;
    void drawGround(std::span<const WallColumn> columns, IndexedImage& picture);
    /// Both the floor and the ceiling, `row` rows from the horizon.
    void drawSpan(IndexedImage& picture, int row, int left, int right) const;

    /// These four are of the picture in progress.
    Projection view_;
    const RenderCells::Ground* grounds_ = nullptr;
    int groundsWidth_ = 0;
    const IndexedImage* sky_ = nullptr;
    /// Each column's angle from the middle, in turns, for the lens that it was made for.
    std::vector<float> bearings_;
    float bearingsFocalLength_ = 0;
    std::vector<int> skyColumns_;
    std::vector<int> spanStarts_;
};

} // namespace diorama::grid
