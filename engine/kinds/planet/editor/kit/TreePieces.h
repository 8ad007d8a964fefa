#pragma once

#include "engine/kinds/planet/assembly/Modules.h"
#include "engine/kinds/planet/editor/kit/MeshBuilder.h"

namespace diorama::planet {

/// The trees that fill a prism between joined forests.
Mesh forestPiece(const Piece& piece, const Value& recipe, Random& random);
/// The clump on a forest's vertex.
Mesh treesPiece(const Value& recipe, Random& random);

} // namespace diorama::planet
