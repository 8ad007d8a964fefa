#pragma once

#include "engine/core/Mesh.h"
#include "engine/core/Result.h"

namespace diorama {

/// Tells the format from the bytes, since an export may hold a converted mesh under its source's name.
/// All of a file's objects become one mesh.
Result<Mesh> decodeMesh(std::string_view bytes);

} // namespace diorama
