#include "io/import/image/Blending.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

// The formulas are those of the W3C's "Compositing and Blending", with `b` the backdrop and `s` the source.

float hardLight(float b, float s) {
    return s <= 0.5F ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s);
}

float blendedChannel(BlendMode mode, float b, float s) {
    switch (mode) {
    case BlendMode::Multiply:
        return b * s;
    case BlendMode::Screen:
        return b + s - b * s;
    case BlendMode::Overlay:
        return hardLight(s, b);
    case BlendMode::Darken:
        return std::min(b, s);
    case BlendMode::Lighten:
        return std::max(b, s);
    case BlendMode::Dodge:
        return b == 0 ? 0 : b >= 1 - s ? 1 : b / (1 - s);
    case BlendMode::Burn:
        return b == 1 ? 1 : 1 - b >= s ? 0 : 1 - (1 - b) / s;
    case BlendMode::HardLight:
        return hardLight(b, s);
    case BlendMode::SoftLight:
        return s <= 0.5F ? b - (1 - 2 * s) * b * (1 - b)
                         : b + (2 * s - 1) * ((b <= 0.25F ? ((16 * b - 12) * b + 4) * b : std::sqrt(b)) - b);
    case BlendMode::Difference:
        return std::abs(b - s);
    case BlendMode::Exclusion:
        return b + s - 2 * b * s;
    case BlendMode::Add:
        return std::min(1.0F, b + s);
    case BlendMode::Subtract:
        return std::max(0.0F, b - s);
    case BlendMode::Divide:
        return b == 0 ? 0 : b >= s ? 1 : b / s;
    default:
        return s;
    }
}

float lowestOf(glm::vec3 colour) {
    return std::min({colour.r, colour.g, colour.b});
}

float spreadOf(glm::vec3 colour) {
    return std::max({colour.r, colour.g, colour.b}) - lowestOf(colour);
}

glm::vec3 withSpreadOf(glm::vec3 colour, glm::vec3 other) {
    glm::vec3 spread =
        spreadOf(colour) > 0 ? (colour - lowestOf(colour)) * spreadOf(other) / spreadOf(colour) : glm::vec3(0);
    // Aseprite leaves red as it is where red and green tie for the lowest, and the artist has seen it so.
    spread.r = colour.r == colour.g && colour.r < colour.b ? colour.r : spread.r;
    return spread;
}

glm::vec3 withLightOf(glm::vec3 colour, glm::vec3 other) {
    constexpr glm::vec3 weights(0.3F, 0.59F, 0.11F);
    const float light = glm::dot(other, weights);
    const glm::vec3 away = colour - glm::dot(colour, weights);
    // It loses as much saturation as it must to stay in range.
    const float below = std::max(-lowestOf(away), 1e-6F);
    const float above = std::max(-lowestOf(-away), 1e-6F);
    return light + away * std::min({1.0F, light / below, (1 - light) / above});
}

glm::vec3 blended(BlendMode mode, glm::vec3 b, glm::vec3 s) {
    switch (mode) {
    case BlendMode::Hue:
        return withLightOf(withSpreadOf(s, b), b);
    case BlendMode::Saturation:
        return withLightOf(withSpreadOf(b, s), b);
    case BlendMode::Colour:
        return withLightOf(s, b);
    case BlendMode::Luminosity:
        return withLightOf(b, s);
    default:
        return {blendedChannel(mode, b.r, s.r), blendedChannel(mode, b.g, s.g), blendedChannel(mode, b.b, s.b)};
    }
}

Colour over(Colour backdrop, Colour source, float opacity, BlendMode mode) {
    const glm::vec4 b = backdrop.unit();
    const glm::vec4 s = source.unit() * glm::vec4(1, 1, 1, opacity);
    const float alpha = b.a + s.a * (1 - b.a);
    const glm::vec3 plain = glm::mix(glm::vec3(b), glm::vec3(s), s.a / alpha);
    const glm::vec3 full = glm::mix(glm::vec3(b), blended(mode, b, s), s.a / alpha);
    // Where the backdrop is thin, Aseprite lets the mode count for more than the standard does.
    return Colour::fromUnit({glm::mix(glm::mix(plain, full, b.a), full, b.a * s.a), alpha});
}

} // namespace

void blendOnto(Image& image, const Image& part, glm::ivec2 corner, float opacity, BlendMode mode) {
    const glm::ivec2 low = glm::max(corner, 0);
    const glm::ivec2 high =
        glm::min(corner + glm::ivec2(part.width, part.height), glm::ivec2(image.width, image.height));
    for (int y = low.y; opacity > 0 && y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const Colour source = part.at(x - corner.x, y - corner.y);
            if (source.a == 255 && opacity == 1 && mode == BlendMode::Normal) {
                image.at(x, y) = source;
            } else if (source.a > 0) {
                image.at(x, y) = over(image.at(x, y), source, opacity, mode);
            }
        }
    }
}

} // namespace diorama
