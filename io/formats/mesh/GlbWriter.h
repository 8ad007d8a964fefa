#pragma once

#include "engine/make/Model.h"

namespace diorama {

/// A binary glTF file of a model that was built from a recipe, which has no textures or bones.
std::string encodeGlb(const Model& model);
/// With a node for each mesh. The one named "sea" or "water" shines.
std::string encodeGlbScene(std::span<const NamedMesh> meshes);

} // namespace diorama
