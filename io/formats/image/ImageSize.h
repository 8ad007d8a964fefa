#pragma once

#include "engine/core/Result.h"

namespace diorama {

/// Refuses a size that is past the limit.
Result<> checkImageSize(int width, int height);

} // namespace diorama
