#pragma once

#include "engine/core/Result.h"
#include "engine/core/Sound.h"

namespace diorama {

/// Ogg Vorbis. More than two channels are mixed down to two.
Result<Sound> decodeOgg(std::string_view bytes);

} // namespace diorama
