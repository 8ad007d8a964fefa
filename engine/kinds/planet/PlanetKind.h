#pragma once

#include "engine/kinds/Kind.h"

namespace diorama::planet {

constexpr const char* stockKit = "kits/stock/stock.kit.json";

const Kind& planetKind();
/// All sea. The frequency is clamped to the limits.
Level emptyPlanet(int frequency);

} // namespace diorama::planet
