#pragma once

#include "engine/core/Image.h"
#include "engine/core/Result.h"

namespace diorama {

/// Tells the format from the bytes, since an export may hold a converted image under its source's name.
Result<Image> decodeImage(std::string_view bytes);
std::string encodePng(const Image& image);

} // namespace diorama
