#pragma once

#include "engine/kinds/grid/view/raycaster/Columns.h"
#include "engine/kinds/grid/view/raycaster/Projection.h"

namespace diorama::grid {

/// Draws the floors, ceilings and sky of a picture whose rays have been cast, in spans along its rows.
///
/// A span is drawn `runLength` pixels at a time, and so may spill over its right end. The spans of a row come from the
/// left, and faces after all of them, so that is always drawn over.
class PlaneRenderer {
public:
    /// Soft light is looked up once for so many pixels.
    static constexpr int runLength = 4;
    /// The slope at which the top of the sky's picture is seen.
    static constexpr float skyHeight = 0.56F;

    struct Backdrop {
        const IndexedImage& sky;
        /// How often its picture goes round.
        int skyRepeats = 1;
        /// The colour past the edge of the ground.
        std::uint8_t beyond = 0;
    };

    void draw(const RenderCells& cells, const LightMap& light, TintedColormaps& colormaps, const Projection& view,
              const Columns& columns, const Backdrop& backdrop, IndexedImage& picture);

    /// The row of the sky's picture at a slope of at most `skyHeight`.
    static int skyRowAt(float slope, int height);
    /// What shows above that: the commonest colour of its top row.
    static std::uint8_t zenithOf(const IndexedImage& sky);

private:
    struct Span {
        int plane = 0;
        std::int16_t row = 0;
        std::int16_t left = 0;
        std::int16_t right = 0;
    };

    void aimAtSky(const Projection& view, int width, const Backdrop& backdrop);
    void findSpans(const Columns& columns, int width, int rows);

    /// Each column's angle from the middle, in turns, for the lens that it was made for.
    std::vector<float> bearings_;
    float bearingsFocalLength_ = 0;
    std::vector<std::uint16_t> skyColumns_;
    /// By row, how deep a plane is for each wall that it lies above the eye.
    std::vector<float> depthsAWall_;
    std::vector<std::int16_t> spanStarts_;
    /// With room to spare.
    std::vector<Span> spans_;
    std::size_t spanCount_ = 0;
};

} // namespace diorama::grid
