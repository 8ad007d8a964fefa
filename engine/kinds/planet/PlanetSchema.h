#pragma once

#include "engine/world/Level.h"
#include "engine/world/Schema.h"

namespace diorama::planet {

constexpr std::string_view kindId = "planet";
constexpr const char* stockKit = "kits/stock/stock.kit.json";

const Schema& planetSchema();
const PropertySpec& settingOf(std::string_view key);
/// A setting's colour, which is its theme's unless the level has its own.
Colour colourOf(const Properties& settings, std::string_view key);
/// The path of the manifest of the level's own kit.
std::string kitOf(const Level& level);
/// The manifests that a level is assembled from: its own, its theme's and the stock one. The first that has a thing
/// gives it.
std::vector<std::string> kitsOf(const Level& level);
/// All sea. The frequency is clamped to the limits.
Level emptyPlanet(int frequency);

} // namespace diorama::planet
