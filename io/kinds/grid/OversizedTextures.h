#pragma once

#include "io/kinds/OversizedPicture.h"

namespace diorama::grid {

/// Of a map's textures and its sky. A level of another kind has none.
std::vector<OversizedPicture> oversizedTextures(const Level& level, Assets& assets);

} // namespace diorama::grid
