#pragma once

#include "engine/core/Colour.h"
#include "engine/core/Result.h"

namespace diorama {

/// The colours in file order. The format is told from the bytes, since four of them share the ending ".pal".
Result<std::vector<Colour>> decodePalette(std::string_view bytes);

} // namespace diorama
