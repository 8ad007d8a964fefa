#pragma once

#include <cstdint>

namespace diorama {

enum class LevelVersion : std::uint8_t { First = 1, Current = 2 };

} // namespace diorama
