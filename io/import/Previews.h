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
/// The first few of `count` previews, in rows.
Image previewsTogether(std::size_t count, const std::function<Image(std::size_t)>& previewAt);

/// A line for each animation of a sprite, from the front and under its name, and then one frame from all sides.
Image spritePreview(const Image& sheet, const Properties& description, const Shading& shading);

} // namespace diorama
