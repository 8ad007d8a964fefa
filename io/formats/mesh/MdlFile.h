#pragma once

#include "engine/core/Mesh.h"
#include "engine/core/Result.h"

namespace diorama {

constexpr std::uint32_t mdlMagic = 0x1234;

bool isMdl(std::string_view bytes);
/// The tank game's mesh. Its sub-meshes become one mesh.
Result<Mesh> decodeMdl(std::string_view bytes);

} // namespace diorama
