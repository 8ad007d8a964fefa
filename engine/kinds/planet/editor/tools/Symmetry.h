#pragma once

#include "engine/edit/Painter.h"

namespace diorama::planet {

/// Paints as another painter does, and again in a mirror and around the poles, as the options "mirror" and "repeats"
/// say.
std::shared_ptr<const Painter> symmetric(std::shared_ptr<const Painter> painter);

} // namespace diorama::planet
