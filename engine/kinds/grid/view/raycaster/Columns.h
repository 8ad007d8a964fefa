#pragma once

#include "engine/kinds/grid/view/Texels.h"

#include <span>
#include <vector>

namespace diorama::grid {

/// What a pixel shows.
enum class Part : std::uint8_t { Nothing, Wall, Door, ThinWall, Riser, Lintel, Floor, Ceiling, Top };

/// Rows of one column that show one plane or one face. A column's strips fill it from the top down.
struct Strip {
    /// The row after its last.
    int bottom = 0;
    /// Of the `RenderCells`.
    int plane = 0;
    /// A face's.
    float depth = 0;
};

/// Rows of one column that show something upright.
struct Face {
    /// One column of a picture, and the colormap's row for it.
    const Texel* texels = nullptr;
    const std::uint8_t* colours = nullptr;
    /// A texel's row is `along` shifted down by `shift`. For a tile that wraps round by itself.
    std::uint32_t along = 0;
    std::uint32_t step = 0;
    /// Along the view, not along the ray.
    float depth = 0;
    /// An index of the `RenderCells`.
    int cell = 0;
    int entity = -1;
    std::int16_t x = 0;
    std::int16_t top = 0;
    std::int16_t bottom = 0;
    std::int16_t lastTexel = textureSide - 1;
    std::uint8_t shift = 26;
    std::uint8_t side = 0;
    Part part = Part::Wall;
};

/// What the rays of one picture have met.
struct Columns {
    /// Where each column's own begin in the lists. One more follows the last column.
    struct Start {
        int strip = 0;
        int mask = 0;
        /// Nothing shows in the column that is further than this.
        float furthest = 0;
    };

    std::vector<Start> starts;
    /// These two have room to spare.
    std::vector<Strip> strips;
    std::vector<Face> faceStore;
    std::size_t faceCount = 0;
    /// The faces that are drawn over what lies behind them, each column's from the nearest.
    std::vector<Face> masks;

    std::span<const Face> faces() const { return {faceStore.data(), faceCount}; }
    std::span<const Strip> stripsOf(int x) const {
        return {strips.data() + starts[x].strip, static_cast<std::size_t>(starts[x + 1].strip - starts[x].strip)};
    }
};

} // namespace diorama::grid
