#pragma once

#include "engine/core/Assets.h"
#include "engine/core/Image.h"
#include "engine/kinds/tank/types/Types.h"

namespace diorama::tank {

/// A mesh in a material, from the front and then turned by some degrees. Any thread may call these.
Image pictureOf(const Look& look, Assets& assets, int size, float turn = 0);

/// The same on a plate with a mark at its front, so that one sees which way it will face and how large it will be.
Image previewOf(const Properties& definition, Assets& assets, int size, float turn);

} // namespace diorama::tank
