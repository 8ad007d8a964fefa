#pragma once

#include "engine/world/Level.h"
#include "engine/world/Schema.h"

namespace diorama::planet {

constexpr std::string_view kindId = "planet";
constexpr const char* stockKit = "kits/stock/stock.kit.json";

const Schema& planetSchema();
/// The path of the manifest of the kit that a level is assembled from.
std::string kitOf(const Level& level);
/// All sea. The frequency is clamped to the limits.
Level emptyPlanet(int frequency);

} // namespace diorama::planet
