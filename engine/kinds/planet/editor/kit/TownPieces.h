#pragma once

#include "engine/kinds/planet/assembly/Modules.h"
#include "engine/kinds/planet/editor/kit/Mason.h"

namespace diorama::planet {

/// The walls, gates and small houses of a prism.
void buildCity(const Corners& corners, Mason& town);
/// What takes their place by the sea.
void buildQuay(const Corners& corners, Mason& town);
/// The block on a city's vertex: houses around a square or a hall, which differs from one variant to the next.
void buildBlock(int variant, Mason& town);

} // namespace diorama::planet
