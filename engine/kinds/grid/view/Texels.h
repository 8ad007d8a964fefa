#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace diorama::grid {

/// A palette entry, perhaps with `Colormap::bright`. 0 is clear.
using Texel = std::uint16_t;

/// Texels to a cell, on walls, floors and sprites alike.
constexpr int textureSide = 64;
/// One frame of a sprite from one side.
struct SpriteFrame {
    glm::ivec2 size{};
    /// Column after column.
    std::vector<Texel> texels;
    /// For each column, its first row that is not clear, and the row after its last.
    std::vector<glm::ivec2> extents;

    const Texel* column(int x) const { return &texels[static_cast<std::size_t>(x) * size.y]; }
};

} // namespace diorama::grid
