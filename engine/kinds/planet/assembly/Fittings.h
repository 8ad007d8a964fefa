#pragma once

#include "engine/kinds/planet/assembly/Module.h"
#include "engine/kinds/planet/assembly/Sites.h"

namespace diorama::planet {

/// The pieces that belong to no terrain or pattern. A kit may lack them.
inline constexpr std::array fittingPieces{"road_bridge", "road_climb", "road_turn", "road_gate",
                                          "waterfall",   "lavafall",   "buttress",  "boat"};

/// Adds what belongs to the edge from a triangle's first corner to its second.
void selectFittings(Sites& sites, const GeodesicSphere::Triangle& cells, std::vector<Module>& modules);
/// Adds what carries a road over water at a triangle's first corner.
void selectCrossing(Sites& sites, const GeodesicSphere::Triangle& cells, std::vector<Module>& modules);

} // namespace diorama::planet
