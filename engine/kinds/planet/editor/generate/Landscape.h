#pragma once

#include "engine/kinds/planet/Planet.h"
#include "engine/kinds/planet/editor/generate/Climate.h"

/// Turns elevations into a planet that looks lived in.
namespace diorama::planet {

/// Sets the heights from an elevation for each cell, in any unit. What is not above `seaLevel` is sea.
void shapeLand(Level& level, std::span<const float> elevations, float seaLevel);
/// Sets the terrains from the heights: climates, rivers, and towns with their roads.
void coverLand(Level& level, const Climate& climate);

} // namespace diorama::planet
