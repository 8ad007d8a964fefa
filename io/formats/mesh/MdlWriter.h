#pragma once

#include "engine/core/Mesh.h"
#include "engine/core/Result.h"

namespace diorama {

/// The tank game's mesh, in as many sub-meshes as its 16-bit indices call for. The format has no vertex colours.
/// Fails for a mesh that could not be read back.
Result<std::string> encodeMdl(const Mesh& mesh);

} // namespace diorama
