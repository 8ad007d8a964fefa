#pragma once

#include "engine/core/Image.h"
#include "engine/kinds/planet/assembly/Kit.h"

namespace diorama::planet {

// Pictures for the palette and for forms. They use no GL, so any thread can make them.

constexpr int thumbnailSide = 64;

/// One vertex alone in the sea, in the colours of a level's settings. A way runs across it.
Image islandThumbnail(const Kit& kit, const Properties& settings, Terrain terrain, int height,
                      std::optional<Way> way = {}, int side = thumbnailSide);
Image propThumbnail(Assets& assets, const std::string& path, int side = thumbnailSide);
Image pinThumbnail();

} // namespace diorama::planet
