#pragma once

#include "engine/core/Result.h"

namespace diorama {

/// Unpacks a zlib stream that must give exactly `size` bytes. A size that the stream could not reach is refused before
/// anything is allocated.
Result<std::string> inflated(std::string_view packed, std::size_t size);

} // namespace diorama
