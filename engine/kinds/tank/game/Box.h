#pragma once

#include "engine/kinds/tank/game/Heading.h"

namespace diorama::tank {

/// A rectangle on the ground, lined up with the axes. Boxes that only touch do not overlap.
struct Box {
    FixedVec2 low;
    FixedVec2 high;

    static constexpr Box around(FixedVec2 centre, Fixed half) { return Box{centre, centre}.grown(half); }
    /// From a point toward a heading, `half` wide on each side.
    static constexpr Box ahead(FixedVec2 from, Heading heading, Fixed reach, Fixed half) {
        const FixedVec2 side = toward(turned(heading, 1), half);
        const FixedVec2 end = from + toward(heading, reach) + side;
        return around(from - side, {}).joined(around(end, {}));
    }

    constexpr Box grown(Fixed margin) const {
        return {low - FixedVec2{margin, margin}, high + FixedVec2{margin, margin}};
    }
    constexpr Box joined(const Box& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
    }
    constexpr bool overlaps(const Box& other) const {
        return low.x.raw < other.high.x.raw && other.low.x.raw < high.x.raw && low.y.raw < other.high.y.raw &&
               other.low.y.raw < high.y.raw;
    }
    constexpr bool contains(const Box& other) const { return joined(other) == *this; }
    /// The box's nearest point.
    constexpr FixedVec2 clamped(FixedVec2 point) const {
        return {std::max(low.x, std::min(point.x, high.x)), std::max(low.y, std::min(point.y, high.y))};
    }
    constexpr FixedVec2 half() const { return {(high.x - low.x) / 2, (high.y - low.y) / 2}; }
    constexpr FixedVec2 centre() const { return low + half(); }
    constexpr bool operator==(const Box&) const = default;
};

} // namespace diorama::tank
