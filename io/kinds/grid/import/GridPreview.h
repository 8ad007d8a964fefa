#pragma once

#include "engine/core/Image.h"
#include "engine/world/Level.h"

namespace diorama {

/// A plan of the part of a grid map that has walls, from textures that are not in the project yet.
Image gridPreview(const Level& level, const std::map<std::string, Image, std::less<>>& textures);

} // namespace diorama
