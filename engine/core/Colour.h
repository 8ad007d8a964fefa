#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace diorama {

/// sRGB with straight alpha.
struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    static constexpr Colour rgb(std::uint32_t rrggbb, std::uint8_t alpha = 255) {
        return {static_cast<std::uint8_t>(rrggbb >> 16), static_cast<std::uint8_t>(rrggbb >> 8),
                static_cast<std::uint8_t>(rrggbb), alpha};
    }
    /// From sRGB channels of 0 to 1, clamped.
    static Colour fromUnit(glm::vec4 channels);
    /// "rrggbb", with or without a "#".
    static std::optional<Colour> parse(std::string_view hex);

    glm::vec4 unit() const;
    /// "rrggbb".
    std::string hex() const;
    bool operator==(const Colour&) const = default;
};

/// With its alpha scaled by `share`, which is clamped.
Colour faded(Colour colour, float share);
/// Channel by channel: `from` at a share of 0, and `to` at 1.
Colour mixed(Colour from, Colour to, float share);

glm::vec3 toLinear(Colour colour);
Colour fromLinear(glm::vec3 linear);
/// Distances in Oklab follow how different two colours look.
glm::vec3 toOklab(Colour colour);
Colour fromOklab(glm::vec3 oklab);

} // namespace diorama
