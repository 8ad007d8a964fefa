#pragma once

#include "engine/core/Palette.h"

namespace diorama {

/// Each entry of a palette in each of 32 shades. Shade 0 is the palette itself; shade s is the entry nearest in Oklab
/// to (32 − s)/32 of the colour, turned a little warm.
class Colormap {
public:
    static constexpr int shades = 32;
    /// Added to an entry that no shade darkens.
    static constexpr std::uint16_t bright = Palette::size;

    explicit Colormap(const Shading& shading);

    /// What a shade multiplies a colour by.
    static glm::vec3 shadeFactor(float hueShift, int level);

    /// Indexed by an entry, with or without `bright`.
    const std::uint8_t* shade(int level) const { return table_[level].data(); }

private:
    std::array<std::array<std::uint8_t, std::size_t{2} * Palette::size>, shades> table_{};
};

} // namespace diorama
