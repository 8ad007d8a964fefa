#pragma once

#include "engine/core/Typeface.h"

namespace diorama::planet {

/// For the pixel font, the same letters drawn with a round pen, which are smooth at any size. Any other stays as it is.
std::shared_ptr<const Typeface> smoothed(const std::shared_ptr<const Typeface>& typeface);

} // namespace diorama::planet
