#pragma once

#include "engine/core/Assets.h"
#include "io/files/Files.h"
#include "io/import/model/SceneFile.h"

namespace diorama {

/// ".model.json", ".gltf", ".glb" and ".obj".
const std::vector<std::string>& modelSceneEndings();

/// A model with its textures, bones and animations. A model's recipe is built and then read as glTF, like any other.
/// Whatever the file refers to is read through `assets` too, so nothing outside them can be reached.
Result<Model> readModelScene(Assets& assets, const std::string& path);

/// A model from anywhere on the disk.
struct ForeignModel : SceneFile {
    /// Its own and those that it refers to, by their paths from its folder, laid out so that `readModelScene` finds
    /// them.
    std::map<std::string, std::string> files;
};

/// Looks for its side files nearby too. A texture that cannot be had is a placeholder, and a warning.
Result<ForeignModel> loadForeignModel(const Path& file);

} // namespace diorama
