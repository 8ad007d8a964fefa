#pragma once

#include "engine/kinds/planet/assembly/Assembly.h"

namespace diorama::planet {

/// A rectangle of a picture, which spans -1 to 1 each way. It says what must be drawn again.
struct ScreenArea {
    glm::vec2 low{1};
    glm::vec2 high{-1};

    static ScreenArea whole() { return {glm::vec2(-1), glm::vec2(1)}; }
    /// Where a box may show.
    static ScreenArea of(const Bounds& box, const glm::mat4& viewProjection);
    /// Where anything within `reach` cells of these may show.
    static ScreenArea around(std::span<const Cell> cells, float reach, const Assembly& assembly,
                             const glm::mat4& viewProjection);

    ScreenArea joined(const ScreenArea& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
    bool empty() const { return low.x >= high.x || low.y >= high.y; }
    bool overlaps(const ScreenArea& other) const {
        return !ScreenArea{glm::max(low, other.low), glm::min(high, other.high)}.empty();
    }
    /// Keeps drawing to it, in a target of this size, until the scissor test is turned off.
    void clip(glm::ivec2 size) const;
};

} // namespace diorama::planet
