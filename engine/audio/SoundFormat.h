#pragma once

#include "engine/core/Result.h"

#include <cstdint>

namespace diorama {

/// For the formats' readers: refuses what no real recording has.
Result<> checkSoundFormat(std::uint32_t rate, std::uint32_t channels);
Message damagedSound();

} // namespace diorama
