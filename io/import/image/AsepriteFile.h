#pragma once

#include "engine/core/Result.h"
#include "io/import/image/Animation.h"

namespace diorama {

bool isAsepriteFile(std::string_view bytes);

/// The frames of a .aseprite file as Aseprite shows them, with its visible layers blended.
Result<Animation> decodeAseprite(std::string_view bytes);

} // namespace diorama
