#pragma once

#include "engine/core/Mesh.h"
#include "engine/core/Result.h"
#include "engine/kinds/planet/assembly/Modules.h"

namespace diorama::planet {

struct MadeKit {
    /// Null if the recipe makes props.
    Value manifest;
    /// Each is to be saved beside the manifest as NAME.obj.
    std::vector<NamedMesh> meshes;
};

/// Those that a recipe asks for.
std::vector<Piece> piecesOfRecipe(const Value& recipe);
/// Models every piece of a kit from a recipe, as docs/planet-kits.md describes it.
Result<MadeKit> makeKit(const Value& recipe);

} // namespace diorama::planet
