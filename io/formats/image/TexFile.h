#pragma once

#include "engine/core/Image.h"
#include "engine/core/Result.h"

namespace diorama {

constexpr std::uint32_t texMagic = 0x12345;

enum class TexFormat : std::uint8_t { Rgb, Rgba, Rgb565, Palette };

bool isTex(std::string_view bytes);
/// The tank game's texture: the first of its mip levels.
Result<Image> decodeTex(std::string_view bytes);

} // namespace diorama
