#pragma once

#include "engine/core/Image.h"
#include "engine/core/Mesh.h"

#include <span>

namespace diorama {

/// A square thumbnail on a clear ground, from the front, right and above. It needs no GL, so any thread may call.
Image meshPicture(const Mesh& mesh, const Image* texture, int size);

struct PicturedMesh {
    const Mesh& mesh;
    /// May be null.
    const Image* texture;
};

/// The same of several, framed to show a sphere whatever they hold.
Image meshPicture(std::span<const PicturedMesh> meshes, glm::vec3 centre, float radius, int size);

} // namespace diorama
