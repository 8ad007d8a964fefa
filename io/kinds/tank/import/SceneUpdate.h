#pragma once

#include "engine/make/Model.h"
#include "io/import/ImportPlan.h"

namespace diorama::tank {

/// Changes just the lines whose nodes differ from them. See `sceneOf`.
Result<Level> updatedFromScene(const Level& level, const Model& edited, ImportPlan& plan);

} // namespace diorama::tank
