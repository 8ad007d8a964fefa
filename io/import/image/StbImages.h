#pragma once

#include "engine/core/Image.h"
#include "engine/core/Result.h"

namespace diorama {

// What Qt cannot read, or reads with fewer bits.

/// TGA, or the flattened picture of a Photoshop file.
Result<Image> decodeTgaOrPsd(std::string_view bytes);

/// The brightness of a PNG or PGM of 16 bits a channel, up to 65,535. Empty for any other picture.
Bitmap<std::uint16_t> decodeDeepGrey(std::string_view bytes);

} // namespace diorama
