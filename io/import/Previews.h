#pragma once

#include "engine/core/Image.h"
#include "engine/core/Palette.h"
#include "engine/core/Sound.h"
#include "engine/core/Value.h"

/// Pictures and descriptions of assets, for the import dialog, the asset browser and `diorama info`.
namespace diorama {

/// "rrggbb" for each.
Value::List hexCodes(std::span<const Colour> colours);
Image swatchesPreview(std::span<const Colour> colours);
Image waveformPreview(const Sound& sound);
/// In the colours of a game's palette.
Image fittedPreview(Image image, const Shading& shading);
/// A sprite sheet's first facing, with its frames in reading order.
Image framesPreview(const Image& sheet, int frameWidth, int frameHeight);

} // namespace diorama
