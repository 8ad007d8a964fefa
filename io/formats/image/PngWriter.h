#pragma once

#include "engine/core/Image.h"

#include <string>

namespace diorama {

/// A PNG file with a palette if the image has at most 256 colours, which makes it about a third of the size.
std::string encodeCompactPng(const Image& image);

} // namespace diorama
