#pragma once

#include "engine/core/Result.h"
#include "engine/core/Value.h"
#include "engine/make/Artwork.h"
#include "engine/make/Model.h"

namespace diorama {

struct BakedSprite {
    /// A row is a frame, and a column a facing.
    Artwork sheet;
    /// The content of NAME.sprite.json, but for "image". For designers, it also names the model's clips and those used.
    Properties description;
};

/// Renders a model as a NAME.bake.json asks, which docs/making-assets.md describes.
Result<BakedSprite> bakeSprite(const Model& model, const Value& recipe, const Palette& palette);

} // namespace diorama
