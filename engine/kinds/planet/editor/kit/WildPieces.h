#pragma once

#include "engine/kinds/planet/editor/kit/MeshBuilder.h"

namespace diorama::planet {

/// Models a piece of rock, water or small plants, if `name` is one. `wood` is the recipe's part for trees.
bool buildWild(std::string_view name, int variant, const Value& wood, MeshBuilder& model, Random& random);

} // namespace diorama::planet
