#pragma once

#include "io/import/ImportPlan.h"

namespace diorama {

/// `level`, with what was changed of its scene in a modelling program. New meshes are added to the plan.
Result<Level> updatedFrom(const Path& sceneFile, const Level& level, ImportPlan& plan);
/// That of the level which the scene was written from, or empty: see `KindScenes::stampOf`. `level` says the kind.
Result<std::string> stampOfScene(const Path& sceneFile, const Level& level);

/// A mesh with colours on its vertices, such as a kit's piece, as glTF; and back, as OBJ.
std::string meshAsGlb(const std::string& name, const Mesh& mesh);
Result<std::string> objFrom(const Path& sceneFile, const std::string& name);

} // namespace diorama
