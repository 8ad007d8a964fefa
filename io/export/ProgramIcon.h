#pragma once

#include "engine/core/Image.h"
#include "engine/core/Result.h"

namespace diorama {

/// A PNG file of a square icon, with the picture in its middle.
std::string iconPng(const Image& picture, int side);
/// A 64-bit Windows program with one more section, whose resources are this icon in the sizes that Windows shows.
Result<std::string> withIcon(std::string program, const Image& picture);

} // namespace diorama
