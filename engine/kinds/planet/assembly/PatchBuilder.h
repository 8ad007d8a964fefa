#pragma once

#include "engine/kinds/planet/assembly/Patch.h"

namespace diorama::planet {

/// Selects the modules of a few triangles, and warps their meshes into place.
Patch assemblePatch(const PatchSource& source, std::span<const GeodesicSphere::Triangle> triangles,
                    Fineness fineness = Fineness::Whole);
/// About how many points that would have, in full and coarse.
glm::ivec2 estimatePoints(const PatchSource& source, std::span<const GeodesicSphere::Triangle> triangles);

} // namespace diorama::planet
