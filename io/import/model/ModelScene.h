#pragma once

#include "engine/core/Assets.h"
#include "engine/make/Model.h"

namespace diorama {

/// ".model.json", ".gltf", ".glb" and ".obj".
const std::vector<std::string>& modelSceneEndings();

/// A model with its textures, bones and animations. A model's recipe is built and then read as glTF, like any other.
/// Whatever the file refers to is read through `assets` too, so nothing outside them can be reached.
Result<Model> readModelScene(Assets& assets, const std::string& path);

} // namespace diorama
