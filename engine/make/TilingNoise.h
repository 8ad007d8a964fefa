#pragma once

#include <glm/glm.hpp>

#include <cstdint>

namespace diorama {

/// Random values over a rectangle whose opposite sides meet. A `place` runs from 0 to 1 across it.
struct TilingNoise {
    std::uint64_t seed = 0;

    /// Noise that has nothing to do with this one.
    TilingNoise other(int number) const;
    /// From 0 to 1, with no likeness between neighbours.
    float at(glm::ivec2 cell) const;
    /// From 0 to 1, with `cells` hills across and down.
    float smooth(glm::vec2 place, glm::ivec2 cells) const;
    /// The same, with finer and finer detail on top.
    float fractal(glm::vec2 place, glm::ivec2 cells, int octaves = 3) const;
};

/// Brings a cell into the range from 0 to `count` - 1.
inline glm::ivec2 wrapped(glm::ivec2 cell, glm::ivec2 count) {
    return (cell % count + count) % count;
}

} // namespace diorama
