#pragma once

#include "io/import/KindImports.h"

namespace diorama {

/// A Battle City stage, or any other map, as a tank level.
ImportType stageImport();

struct TexturedMesh;
/// Adds a mesh, its material and its texture, all of one name. Returns the mesh's path.
Result<std::string> addMesh(ImportPlan& plan, const std::string& name, const TexturedMesh& model);

KindImports tankImports();

} // namespace diorama
