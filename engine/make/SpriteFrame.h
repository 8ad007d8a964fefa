#pragma once

#include "engine/make/Artwork.h"
#include "engine/make/Rasteriser.h"

#include <span>

namespace diorama {

struct SpriteStyle {
    float brightness = 1;
    float contrast = 1.15F;
    /// How dark the lines are where one part stands before another, from 0 to 1.
    float outline = 0.5F;
    /// Needs a pixel to spare all round.
    bool rim = true;
    /// How worn and dirty its surfaces are, from 0 to 1.
    float grit = 0;
    /// Mixed into all that does not glow, by its alpha.
    glm::vec4 tint{};
};

/// One picture of a sprite, in full colour. No pixel is a blend of two surfaces, so it stays crisp in any palette.
Artwork spriteFrame(std::span<const FinishedMesh> meshes, const glm::mat4& view, const Lens& lens, glm::ivec2 size,
                    const SpriteStyle& style);

} // namespace diorama
