#pragma once

#include "io/import/model/SceneFile.h"

namespace diorama {

/// Whether a file is glTF, as text or binary, rather than OBJ.
bool isGltf(std::string_view bytes);

Result<SceneFile> readGltf(std::string_view bytes, const SideFiles& sideFiles);

} // namespace diorama
