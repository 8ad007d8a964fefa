#pragma once

#include "engine/core/Image.h"
#include "engine/world/Level.h"

#include <optional>

namespace diorama::planet {

/// A planet from an equirectangular picture, where brighter is higher and the middle column is longitude 0.
/// `seaLevel` is the brightness, from 0 to 1, below which lies sea; without one, the picture's own is estimated.
/// Forests, towns and ice follow from the shape. The frequency is clamped to the limits, and an empty picture is sea.
Level fromHeightMap(const Image& picture, int frequency, std::optional<double> seaLevel = {});
/// The same from brightnesses of up to 65,535.
Level fromHeightMap(const Bitmap<std::uint16_t>& picture, int frequency, std::optional<double> seaLevel = {});

} // namespace diorama::planet
