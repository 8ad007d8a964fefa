#pragma once

#include "engine/core/Mesh.h"
#include "engine/core/Result.h"
#include "engine/core/Value.h"

namespace diorama::planet {

struct MadeKit {
    Value manifest;
    /// Each is to be saved beside the manifest as NAME.obj.
    std::vector<NamedMesh> meshes;
};

/// Models every piece of a kit from a recipe, as docs/planet-kits.md describes it.
Result<MadeKit> makeKit(const Value& recipe);

} // namespace diorama::planet
