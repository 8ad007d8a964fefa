#pragma once

#include "engine/core/Image.h"

#include <glm/glm.hpp>

#include <span>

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
            // A row's sums fit in 32 bits, in which they are made several at a time.
            std::uint32_t red = 0;
            std::uint32_t green = 0;
            std::uint32_t blue = 0;
            std::uint32_t alpha = 0;
            for (const Colour pixel : std::span(&image.at(low.x, y), high.x - low.x)) {
                red += static_cast<std::uint16_t>(pixel.r * pixel.a);
                green += static_cast<std::uint16_t>(pixel.g * pixel.a);
                blue += static_cast<std::uint16_t>(pixel.b * pixel.a);
                alpha += pixel.a;
            }
            sum += glm::u64vec4(red, green, blue, 255 * alpha);
        }
        return glm::dvec4(sum) / (255.0 * 255 * (high.x - low.x) * (high.y - low.y));
    }

    glm::ivec2 low;
    glm::ivec2 high;
};

} // namespace diorama::grid
