#pragma once

#include "engine/kinds/planet/assembly/Modules.h"
#include "engine/kinds/planet/editor/kit/MeshBuilder.h"

namespace diorama::planet {

/// The walls, gates and small houses of a prism.
Mesh cityPiece(const Piece& piece, const Value& recipe, Random& random);
/// The block on a city's vertex: houses around a landmark, which differs from one variant to the next.
Mesh buildingsPiece(int variant, const Value& recipe, Random& random);
/// From the gate of the city at corner A to the middle of the far side.
Mesh bridgePiece(const Value& recipe);

} // namespace diorama::planet
