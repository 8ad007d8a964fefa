#pragma once

#include "engine/kinds/grid/view/GridScene.h"
#include "engine/kinds/grid/view/raycaster/RenderCells.h"

#include <algorithm>
#include <cmath>

namespace diorama::grid {

/// The rays and the fog of one picture, which all of the raycaster's passes share.
struct Projection {
    /// On the map.
    glm::dvec2 eye{};
    /// The same from the corner of the `RenderCells`, where floats are exact enough.
    glm::vec2 localEye{};
    glm::vec2 ahead{};
    glm::vec2 leftRay{};
    glm::vec2 rayStep{};
    /// These five are the scene's.
    float angle = 0;
    int rows = 0;
    float focalLength = 0;
    int flicker = 0;
    int flash = 0;
    /// The inverse of the view distance.
    float fogRate = 1;

    /// It reaches one cell along the view.
    glm::vec2 rayAt(int x) const { return leftRay + rayStep * static_cast<float>(x); }
    /// In shades. Slow at first, so that what is in the same room keeps its colour.
    int fogAt(float depth) const {
        const float share = depth * fogRate;
        const int flashHere = std::max(0, flash - static_cast<int>(depth));
        return static_cast<int>(share * (1 + share) * (Colormap::shades / 2.0F)) - flashHere;
    }
    int shadeOf(const RenderCells::Ground& ground, int fog) const {
        return std::clamp(ground.darkness + (ground.flickerMask & flicker) + fog, 0, Colormap::shades - 1);
    }
};

} // namespace diorama::grid
