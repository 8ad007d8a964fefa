#pragma once

#include "engine/core/Result.h"
#include "engine/core/Sound.h"

namespace diorama {

/// Whole-number samples of 8 to 32 bits, or 32-bit floats. Of more than two channels, the first two are kept.
Result<Sound> decodeWav(std::string_view bytes);

} // namespace diorama
