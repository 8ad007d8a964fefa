#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Schema.h"

/// New land for a whole planet: from a seed, or from the same planet at another size.
namespace diorama::planet {

PropertySpec frequencyOption(int fallback);
/// "shape", "theme", "climate", "rivers", "towns" and "seed". `settings` give the theme's default.
std::vector<PropertySpec> generatorOptions(const Properties& settings = {});
/// Replaces all heights, terrains and ways, with those that the level's kits have.
void generate(Level& level, const Properties& options, Assets& assets);
/// Gives a level another theme, and drops those of its settings that would hide it.
void applyTheme(Level& level, const Value& theme);
/// Keeps the shapes, the settings and the pins.
Level resized(const Level& level, int frequency);

} // namespace diorama::planet
