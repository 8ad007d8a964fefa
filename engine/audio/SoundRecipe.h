#pragma once

#include "engine/core/Result.h"
#include "engine/core/Sound.h"
#include "engine/core/Value.h"

namespace diorama {

/// Synthesises a NAME.sound.json, which docs/making-sounds.md describes.
Result<Sound> renderSound(const Value& recipe);

} // namespace diorama
