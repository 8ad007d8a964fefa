#pragma once

#include "engine/core/Result.h"
#include "engine/core/Value.h"
#include "engine/make/Model.h"

namespace diorama {

/// A low-poly model from a NAME.model.json, which docs/making-assets.md describes. Its colours are on its vertices.
Result<Model> buildModel(const Value& recipe);

} // namespace diorama
