#pragma once

#include "engine/make/Model.h"

namespace diorama {

/// A binary glTF file of a model that was built from a recipe, which has no textures or bones.
std::string encodeGlb(const Model& model);

} // namespace diorama
