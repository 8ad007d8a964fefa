#pragma once

#include "engine/core/Hash.h"

namespace diorama {

/// Seeded numbers that are the same on every target, which the standard library's distributions are not.
/// Draw once a statement: compilers differ in the order in which they evaluate arguments.
struct Random {
    std::uint64_t state = 0;

    std::uint64_t next() { return scramble(state += 0x9E3779B97F4A7C15); }
    /// From 0 to `count` - 1; 0 if `count` is not positive.
    int below(int count) { return count > 0 ? static_cast<int>(next() % static_cast<std::uint64_t>(count)) : 0; }
    /// Both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }
    /// From 0 up to but not including 1.
    float unit() { return static_cast<float>(next() >> 40) / (1 << 24); }
    float within(float low, float high) { return low + (high - low) * unit(); }

    bool operator==(const Random&) const = default;
};

} // namespace diorama
