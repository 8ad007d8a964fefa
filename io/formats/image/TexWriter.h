#pragma once

#include "engine/core/Image.h"

namespace diorama {

/// The tank game's texture, deflated and without loss: with a palette of 16 or 256 if the image is opaque and has
/// that few colours, and as RGBA otherwise. The image is within the limits, and not empty.
std::string encodeTex(const Image& image);

} // namespace diorama
