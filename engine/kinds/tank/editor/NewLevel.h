#pragma once

#include "engine/kinds/tank/TankSchema.h"

namespace diorama::tank {

std::vector<PropertySpec> newLevelOptions();
/// An arena around the origin, with its points, a fort for the base and the start, and a little cover.
Level newLevel(const Properties& options);

} // namespace diorama::tank
