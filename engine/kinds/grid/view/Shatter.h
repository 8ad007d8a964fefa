#pragma once

#include "engine/kinds/grid/view/Texels.h"

namespace diorama::grid {

/// A part of a sprite that has burst.
struct Piece {
    SpriteFrame frame;
    /// Where the middle of its bottom edge was, in cells from that of the whole: to the right, and up.
    glm::vec2 origin{};
};

/// Breaks a frame along irregular lines. Each texel that is not clear goes to exactly one piece.
std::vector<Piece> shatter(const SpriteFrame& whole);

} // namespace diorama::grid
