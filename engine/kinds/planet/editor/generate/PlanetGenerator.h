#pragma once

#include "engine/world/Schema.h"

/// New land for a whole planet: from a seed, or from the same planet at another size.
namespace diorama::planet {

PropertySpec frequencyOption(int fallback);
/// "shape" and "seed".
std::vector<PropertySpec> generatorOptions();
/// Replaces all heights and terrains.
void generate(Level& level, const Properties& options);
/// Keeps the shapes, the settings and the pins.
Level resized(const Level& level, int frequency);

} // namespace diorama::planet
