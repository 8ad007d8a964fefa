#pragma once

#include "engine/core/Image.h"

namespace diorama {

/// A copy, with only every so many pixels of a picture that is far larger than any thumbnail.
inline Image thinnedForThumbnail(const Image& image) {
    constexpr int ampleSide = 512;
    const int step = std::max(image.width, image.height) / ampleSide;
    if (step < 2) {
        return image;
    }
    Image thinned((image.width + step - 1) / step, (image.height + step - 1) / step);
    for (int y = 0; y < thinned.height; ++y) {
        for (int x = 0; x < thinned.width; ++x) {
            thinned.at(x, y) = image.at(x * step, y * step);
        }
    }
    return thinned;
}

} // namespace diorama
