#pragma once

#include "engine/render/Frame.h"

namespace diorama {

/// What `draw` puts in a frame of this size that is never shown. A context must be current.
Image drawOffscreen(glm::ivec2 size, const std::function<void(const Frame&)>& draw);

} // namespace diorama
