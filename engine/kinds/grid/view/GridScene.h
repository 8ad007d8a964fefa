#pragma once

#include "engine/core/Palette.h"
#include "engine/kinds/grid/game/state/EntityTable.h"
#include "engine/kinds/grid/game/state/World.h"
#include "engine/kinds/grid/view/Art.h"

namespace diorama::grid {

/// A sprite that stands in the world.
struct Billboard {
    glm::dvec2 position{};
    const SpriteFrame* spriteFrame = nullptr;
    /// Of its bottom edge, in walls.
    float height = 0;
    bool isBright = false;
    int entity = nothing;
    /// Its own, which never cuts its head off.
    float ceiling = 1;
    /// A creature at biting range would else be a blur, most of it under the status bar.
    bool keepsItsDistance = false;

    /// The depth for which it is scaled.
    float shownDepth(float depth) const {
        constexpr float trueFrom = 1.7F;
        return keepsItsDistance && depth < trueFrom ? trueFrom - (trueFrom - depth) * 0.5F : depth;
    }
};

/// In cells: the level's own, or else the project's.
inline float viewDistanceOf(const World& world, const Shading& shading) {
    const float own = world.settings()["fog_distance"].real();
    return own > 0 ? std::max(own, 2.0F) : shading.viewDistance;
}

/// What to take a picture of, besides the world.
struct GridScene {
    /// On the map.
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
    /// In walls.
    float eyeHeight = 0.5F;
    /// The slope of the middle of the picture.
    float pitch = 0;
    /// For all that moves by itself.
    int tick = 0;
    /// The world's entities are drawn besides the `billboards`.
    bool showsEntities = false;
    /// A designer sees what waits to appear, too.
    bool showsWaiting = false;

    /// The game's angle of view, for a screen of this height.
    static float focalLengthFor(int height) { return 0.9F * static_cast<float>(height); }
};

} // namespace diorama::grid
