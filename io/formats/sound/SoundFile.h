#pragma once

#include "engine/core/Result.h"
#include "engine/core/Sound.h"

namespace diorama {

/// WAV, Ogg Vorbis, or the recipe of a sound or a piece of music. Tells the format from the bytes, since an export may
/// hold a converted sound under its source's name.
Result<Sound> decodeSound(std::string_view bytes);
/// The same for playing: a long Ogg file gets no samples, since `SoundReader` streams it.
Result<Sound> openSound(std::string_view bytes);

} // namespace diorama
