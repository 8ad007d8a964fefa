#pragma once

#include "engine/core/Result.h"
#include "engine/core/Value.h"
#include "engine/make/Artwork.h"

namespace diorama {

/// A lit, seamless texture from a NAME.texture.json, which docs/making-assets.md describes.
Result<Artwork> makeTexture(const Value& recipe, const Palette& palette);

} // namespace diorama
