#pragma once

#include "engine/kinds/planet/editor/kit/Mason.h"

namespace diorama::planet {

/// Half of one: from the gate of the city at corner A to the middle of the far side.
void buildTownBridge(Mason& town);
/// These two run from Z = -0.5 to 0.5, and are stretched to fit.
void buildRoadBridge(Mason& town);
void buildRamp(Mason& town);
/// The round landing where two of those meet.
void buildTurn(Mason& town);
/// Where a road goes through a town's wall, along Z.
void buildGatehouse(Mason& town);

} // namespace diorama::planet
