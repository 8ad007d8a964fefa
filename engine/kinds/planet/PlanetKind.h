#pragma once

#include "engine/kinds/Kind.h"

namespace diorama::planet {

constexpr const char* stockKit = "kits/stock/stock.kit.json";

const Kind& planetKind();
/// The path of the manifest of the kit that a level is assembled from.
std::string kitOf(const Level& level);
/// All sea. The frequency is clamped to the limits.
Level emptyPlanet(int frequency);

} // namespace diorama::planet
