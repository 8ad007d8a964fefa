#pragma once

#include "io/import/model/SceneFile.h"

namespace diorama {

/// An OBJ file with the colours and textures of its MTL files. One of those that is missing is a warning.
Result<SceneFile> readObj(std::string_view bytes, const SideFiles& sideFiles);

} // namespace diorama
