#pragma once

#include "engine/core/Sound.h"

#include <string>

namespace diorama {

/// 16-bit PCM.
std::string encodeWav(const Sound& sound);

} // namespace diorama
