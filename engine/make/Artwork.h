#pragma once

#include "engine/core/Image.h"
#include "engine/core/Palette.h"

namespace diorama {

/// A picture, and which of its pixels stay bright in the dark.
struct Artwork {
    Image image;
    /// White on black. Empty if nothing is bright.
    Image bright;

    void markBright(int x, int y);
    /// Gives each opaque pixel the nearest colour of a palette.
    void fitTo(const Palette& palette);
    /// Copies another's opaque pixels, which must fit, with its top left corner at `left` and `top`.
    void paste(const Artwork& other, int left, int top);
};

} // namespace diorama
