#pragma once

#include "engine/core/Image.h"
#include "engine/kinds/grid/view/raycaster/Columns.h"

namespace diorama::grid {

/// Their textures are tiles with no clear texels.
void drawFaces(std::span<const Face> faces, IndexedImage& picture);
void drawMask(const Face& mask, IndexedImage& picture);

} // namespace diorama::grid
