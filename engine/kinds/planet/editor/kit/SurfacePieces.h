#pragma once

#include "engine/core/Mesh.h"
#include "engine/core/Result.h"
#include "engine/kinds/planet/assembly/Modules.h"

namespace diorama::planet {

/// Models a piece of land or ice: the profiles of its sides are swept around its corners, and the flat between is
/// filled.
Result<Mesh> surfacePiece(const Piece& piece, const Value& recipe);

} // namespace diorama::planet
