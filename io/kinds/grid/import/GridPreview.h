#pragma once

#include "engine/core/Image.h"
#include "engine/core/Palette.h"
#include "engine/world/Level.h"

namespace diorama {

/// A plan of a grid map in the game's colours: all of it, or the part that has walls. `pictureOf` gives its textures,
/// which need not be in the project yet.
Image gridPreview(const Level& level, const std::function<Image(const std::string& path)>& pictureOf,
                  const Shading& shading, bool isWhole);

} // namespace diorama
