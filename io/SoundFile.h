#pragma once

#include "engine/core/Result.h"
#include "engine/core/Sound.h"

namespace diorama {

/// Tells the format from the bytes, since an export may hold a converted sound under its source's name.
Result<Sound> decodeSound(std::string_view bytes);

} // namespace diorama
