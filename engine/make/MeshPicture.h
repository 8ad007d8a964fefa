#pragma once

#include "engine/core/Image.h"
#include "engine/core/Mesh.h"

namespace diorama {

/// A square thumbnail on a clear ground, from the front, right and above. It needs no GL, so any thread may call.
Image meshPicture(const Mesh& mesh, const Image* texture, int size);

} // namespace diorama
