#pragma once

#include "engine/core/Colour.h"

#include <array>
#include <span>

namespace diorama {

/// The 256 colours of a game, ready for use.
class Palette {
public:
    static constexpr int size = 256;
    static constexpr std::uint8_t transparent = 0;
    static constexpr std::uint8_t black = 1;
    static constexpr std::uint8_t white = 2;

    /// A short list is filled out with darker shades of itself; a long one gives up its most redundant colours.
    explicit Palette(std::span<const Colour> colours = {});

    Colour operator[](std::uint8_t index) const { return colours_[index]; }
    const std::array<Colour, size>& colours() const { return colours_; }
    /// The nearest entry in Oklab; never the transparent one.
    std::uint8_t nearest(glm::vec3 oklab) const;
    std::uint8_t nearest(Colour colour) const { return nearest(toOklab(colour)); }

private:
    std::array<Colour, size> colours_;
    /// An array for each axis, so that the search vectorises.
    std::array<std::array<float, size>, 3> oklab_{};
};

/// How a project's 256-colour pictures are shaded.
struct Shading {
    Palette palette;
    /// How far shadows turn warm: 0 not at all, 1 strongly.
    float hueShift = 0.5F;
    /// In cells: how far away a fully lit wall has faded to black.
    float viewDistance = 32;
    /// Whether images are dithered as they are fitted to the palette.
    bool dither = false;
};

} // namespace diorama
