#pragma once

#include "engine/render/Frame.h"

#include <memory>

namespace diorama {

/// A blurred still of a game, for menus to stand on. Showing it again costs far less than drawing the game.
class FrostedPicture {
public:
    FrostedPicture();
    ~FrostedPicture();

    /// Calls `drawGame` only if there is no still of this size.
    void draw(const Frame& frame, const std::function<void(const Frame&)>& drawGame);
    void forget() { size_ = {}; }

private:
    struct Targets;

    std::unique_ptr<Targets> targets_;
    glm::ivec2 size_{};
};

} // namespace diorama
