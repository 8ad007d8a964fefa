#pragma once

#include "engine/render/Texture.h"

#include <array>

namespace diorama {

/// A blurred still of a game, for menus to stand on. Showing it again costs far less than drawing the game.
class FrostedPicture {
public:
    /// Calls `drawGame` only if there is no still of this size.
    void draw(const Frame& frame, const std::function<void(const Frame&)>& drawGame);
    void forget() { size_ = {}; }

private:
    RenderTarget sharp_;
    std::array<RenderTarget, 3> halves_{RenderTarget(RenderTarget::Planes::Colour),
                                        RenderTarget(RenderTarget::Planes::Colour),
                                        RenderTarget(RenderTarget::Planes::Colour)};
    glm::ivec2 size_{};
};

} // namespace diorama
