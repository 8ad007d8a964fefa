#pragma once

#include "engine/kinds/planet/assembly/Modules.h"
#include "engine/kinds/planet/editor/kit/MeshBuilder.h"

namespace diorama::planet {

/// `recipe` is the wood's part, and `style` one of its styles.
void addTree(MeshBuilder& model, glm::vec3 foot, float size, std::string_view style, const Value& recipe,
             Random& random);
/// The trees that fill a prism between joined forests.
Mesh forestPiece(const Corners& corners, const Value& recipe, Random& random);
/// The clump on a forest's vertex.
Mesh treesPiece(const Value& recipe, Random& random);

} // namespace diorama::planet
