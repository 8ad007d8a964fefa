#include "engine/core/Colour.h"

#include "engine/core/Hash.h"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include <array>
#include <charconv>

namespace diorama {
namespace {

// Björn Ottosson's matrices for Oklab, a row to a line; vectors multiply them from the left.
constexpr glm::mat3 linearToCones{{0.4122214708F, 0.5363325363F, 0.0514459929F},
                                  {0.2119034982F, 0.6806995451F, 0.1073969566F},
                                  {0.0883024619F, 0.2817188376F, 0.6299787005F}};
constexpr glm::mat3 conesToOklab{{0.2104542553F, 0.7936177850F, -0.0040720468F},
                                 {1.9779984951F, -2.4285922050F, 0.4505937099F},
                                 {0.0259040371F, 0.7827717662F, -0.8086757660F}};

} // namespace

Colour Colour::fromUnit(glm::vec4 channels) {
    const auto byte = [](float channel) {
        return static_cast<std::uint8_t>(channel > 0 ? std::lround(std::min(channel, 1.0F) * 255) : 0);
    };
    return {byte(channels.r), byte(channels.g), byte(channels.b), byte(channels.a)};
}

std::optional<Colour> Colour::parse(std::string_view hex) {
    hex.remove_prefix(hex.starts_with('#') ? 1 : 0);
    std::uint32_t packed = 0;
    if (hex.size() != 6 || std::from_chars(hex.data(), hex.data() + hex.size(), packed, 16).ptr != hex.data() + 6) {
        return std::nullopt;
    }
    return rgb(packed);
}

glm::vec4 Colour::unit() const {
    return glm::vec4(r, g, b, a) / 255.0F;
}

std::string Colour::hex() const {
    return toHex(r << 16 | g << 8 | b).substr(10);
}

Colour faded(Colour colour, float share) {
    colour.a = static_cast<std::uint8_t>(static_cast<float>(colour.a) * glm::clamp(share, 0.0F, 1.0F));
    return colour;
}

Colour mixed(Colour from, Colour to, float share) {
    return Colour::fromUnit(glm::mix(from.unit(), to.unit(), share));
}

glm::vec3 toLinear(Colour colour) {
    static const auto table = [] {
        std::array<float, 256> linear{};
        for (std::size_t level = 0; level < linear.size(); ++level) {
            linear[level] = glm::convertSRGBToLinear(glm::vec3(static_cast<float>(level) / 255)).r;
        }
        return linear;
    }();
    return {table[colour.r], table[colour.g], table[colour.b]};
}

Colour fromLinear(glm::vec3 linear) {
    return Colour::fromUnit({glm::convertLinearToSRGB(linear), 1});
}

glm::vec3 toOklab(Colour colour) {
    const glm::vec3 cones = toLinear(colour) * linearToCones;
    return glm::vec3(std::cbrt(cones.x), std::cbrt(cones.y), std::cbrt(cones.z)) * conesToOklab;
}

Colour fromOklab(glm::vec3 oklab) {
    static const glm::mat3 oklabToCones = glm::inverse(conesToOklab);
    static const glm::mat3 conesToLinear = glm::inverse(linearToCones);
    const glm::vec3 roots = oklab * oklabToCones;
    return fromLinear((roots * roots * roots) * conesToLinear);
}

} // namespace diorama
