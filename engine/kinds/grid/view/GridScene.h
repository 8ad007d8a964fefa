#pragma once

#include "engine/kinds/grid/game/state/EntityTable.h"
#include "engine/kinds/grid/view/Art.h"

namespace diorama::grid {

/// A sprite that stands in the world.
struct Billboard {
    glm::dvec2 position{};
    const SpriteFrame* spriteFrame = nullptr;
    /// Of its bottom edge over the floor, in cells.
    float lift = 0;
    bool isBright = false;
    int entity = nothing;
};

/// What to take a picture of, besides the world.
struct GridScene {
    /// On the map, half a cell above the floor.
    glm::dvec2 eye{};
    /// Radians, clockwise from the map's right.
    float angle = 0;
    /// The picture fills this many rows from the top; an even number.
    int rows = 0;
    /// The height in pixels of a wall one cell away.
    float focalLength = 0;
    /// Shades by which cells that flicker are darker just now, and by which a flash lights everything near.
    int flicker = 0;
    int flash = 0;
    std::vector<Billboard> billboards = {};

    /// The game's angle of view, for a screen of this height.
    static float focalLengthFor(int height) { return 0.9F * static_cast<float>(height); }
};

} // namespace diorama::grid
