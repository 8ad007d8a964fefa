#pragma once

#include "engine/kinds/planet/assembly/Assembly.h"

namespace diorama::planet {

/// A rectangle of a picture, which spans -1 to 1 each way. It says what must be drawn again.
struct Area {
    glm::vec2 low{1};
    glm::vec2 high{-1};

    static Area whole() { return {glm::vec2(-1), glm::vec2(1)}; }
    /// Where a box may show.
    static Area of(const Bounds& box, const glm::mat4& viewProjection);
    /// Where anything within `reach` cells of these may show.
    static Area around(std::span<const Cell> cells, float reach, const Assembly& assembly,
                       const glm::mat4& viewProjection);

    Area joined(const Area& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
    bool empty() const { return low.x >= high.x || low.y >= high.y; }
    bool overlaps(const Area& other) const {
        return !Area{glm::max(low, other.low), glm::min(high, other.high)}.empty();
    }
    /// Keeps drawing to it, in a target of this size, until the scissor test is turned off.
    void clip(glm::ivec2 size) const;
};

} // namespace diorama::planet
