#pragma once

#include "engine/kinds/planet/Planet.h"

/// Turns elevations into a planet that looks lived in.
namespace diorama::planet {

struct Climate {
    std::uint32_t seed = 1;
    /// The sine of the latitude where land turns to ice.
    float iceLine = 0.93F;
};

/// Sets the heights from an elevation for each cell, in any unit. What is not above `seaLevel` is sea.
void shapeLand(Level& level, std::span<const float> elevations, float seaLevel);
/// Sets the terrains from the heights: ice, forests, and towns with a bridge where one fits.
void coverLand(Level& level, const Climate& climate);

} // namespace diorama::planet
