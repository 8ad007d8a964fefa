#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Level.h"

namespace diorama {

/// A picture that has many more pixels than a game shows of it.
struct OversizedPicture {
    /// The picture, and those that go with it. They can be shrunk only together.
    std::vector<std::string> files;
    glm::ivec2 shownSize{};
    /// Makes what looks the same in the game as the file of this index.
    std::function<Image(std::size_t file)> shrunk;
};

} // namespace diorama
