#pragma once

#include "engine/core/Colormap.h"
#include "engine/kinds/grid/view/light/LightMap.h"

#include <glm/glm.hpp>

namespace diorama::grid {

/// The first pixel whose middle is at or past a coordinate, kept from `least` to `most`.
inline int pixelFrom(float coordinate, int least, int most) {
    return std::max(least, std::min(most, static_cast<int>(static_cast<std::int64_t>(coordinate + 0.4999F))));
}

/// The rays, the fog and the wavering of one picture, which all of the raycaster's passes share.
struct Projection {
    /// On the map.
    glm::dvec2 eye{};
    /// The same from the corner of the `RenderCells`, where floats are exact enough.
    glm::vec2 localEye{};
    float eyeHeight = 0.5F;
    glm::vec2 ahead{};
    glm::vec2 leftRay{};
    glm::vec2 rayStep{};
    /// Looking up or down only moves this, which lies between two rows.
    float horizon = 0;
    /// These four are the scene's.
    float angle = 0;
    int rows = 0;
    float focalLength = 0;
    int flash = 0;
    /// The inverse of the view distance.
    float fogRate = 1;
    Dips dips{};

    /// It reaches one cell along the view.
    glm::vec2 rayAt(int x) const { return leftRay + rayStep * static_cast<float>(x); }
    /// Where a height shows, at a depth at which a wall is `scale` pixels high.
    float rowOf(float height, float scale) const { return horizon - (height - eyeHeight) * scale; }
    /// How far a row's rays rise for each cell of depth.
    float slopeOf(int row) const { return (horizon - static_cast<float>(row) - 0.5F) / focalLength; }

    /// In shades. Slow at first, so that what is in the same room keeps its colour.
    int fogAt(float depth) const {
        const float share = depth * fogRate;
        const int flashHere = std::max(0, flash - static_cast<int>(depth));
        return static_cast<int>(share * (1 + share) * (Colormap::shades / 2.0F)) - flashHere;
    }
};

} // namespace diorama::grid
