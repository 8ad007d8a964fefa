#pragma once

#include "engine/core/Colour.h"

#include <span>

namespace diorama {

std::string encodeGimpPalette(std::string_view name, std::span<const Colour> colours);

} // namespace diorama
