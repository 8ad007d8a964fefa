#pragma once

#include "engine/kinds/planet/editor/kit/Mason.h"

namespace diorama::planet {

/// Half of one: from the gate of the city at corner A to the middle of the far side.
void buildTownBridge(Mason& town);
/// It runs from Z = -0.5 to 0.5, and is stretched to fit.
void buildRoadBridge(Mason& town);
/// Hairpins, one unit high, down a cliff whose lip is at Z = 0.
void buildClimb(Mason& town);
/// The round landing where two bridges meet.
void buildTurn(Mason& town);
/// Where a road goes through a town's wall, along Z.
void buildGatehouse(Mason& town);

} // namespace diorama::planet
