#pragma once

#include "engine/core/Image.h"

#include <glm/glm.hpp>

namespace diorama::grid {

constexpr glm::ivec2 largestSky{1024, 256};

/// The pixels of a picture that one pixel stands for when it is given another size.
struct Footprint {
    Footprint(const Image& image, glm::ivec2 size, glm::ivec2 pixel)
        : low(pixel * glm::ivec2(image.width, image.height) / size),
          high(glm::max(low + 1, (pixel + 1) * glm::ivec2(image.width, image.height) / size)) {}

    /// From 0 to 1, with each pixel's colour weighted by its alpha.
    glm::dvec4 meanIn(const Image& image) const {
        glm::u64vec4 sum(0);
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const Colour pixel = image.at(x, y);
                sum += glm::u64vec4(pixel.r * pixel.a, pixel.g * pixel.a, pixel.b * pixel.a, 255 * pixel.a);
            }
        }
        return glm::dvec4(sum) / (255.0 * 255 * (high.x - low.x) * (high.y - low.y));
    }

    glm::ivec2 low;
    glm::ivec2 high;
};

} // namespace diorama::grid
