#pragma once

#include "engine/core/Image.h"

namespace diorama {

/// As Aseprite's files number them.
enum class BlendMode : std::uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    Dodge,
    Burn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Add,
    Subtract,
    Divide
};

/// Paints `part` over `image` with its top left corner at `corner`, as far as it lies inside. `opacity` is up to 1.
void blendOnto(Image& image, const Image& part, glm::ivec2 corner = {}, float opacity = 1,
               BlendMode mode = BlendMode::Normal);

} // namespace diorama
