#pragma once

#include "engine/core/Result.h"
#include "engine/core/Sound.h"
#include "engine/core/Value.h"

namespace diorama {

/// Plays a NAME.music.json, which docs/making-sounds.md describes, into a stereo loop with no seam.
Result<Sound> renderMusic(const Value& recipe);

} // namespace diorama
