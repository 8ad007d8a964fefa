#pragma once

#include "engine/core/Assets.h"
#include "engine/kinds/planet/Planet.h"

/// Pictures for the palette. They use no GL, so any thread can make them.
namespace diorama::planet {

/// One vertex alone in the sea, assembled from the stock kit.
Image islandThumbnail(Assets& assets, Terrain terrain, int height);
Image pinThumbnail();

} // namespace diorama::planet
