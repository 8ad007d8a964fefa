#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Level.h"

namespace diorama::grid {

/// The pictures that a game of a map resamples, by path. Some paths may be empty.
struct PicturesInUse {
    std::vector<std::string> textures;
    std::string sky;
};

PicturesInUse picturesInUse(const Level& level, Assets& assets);

} // namespace diorama::grid
