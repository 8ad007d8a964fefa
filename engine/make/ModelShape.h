#pragma once

#include "engine/core/Mesh.h"
#include "engine/core/RecipeReader.h"

namespace diorama {

/// No number in a model's recipe is larger.
constexpr float modelReach = 10'000;

/// One primitive of a model's recipe, in its place, before it is repeated or mirrored.
Mesh modelShape(const RecipeReader& shape, Colour colour);

} // namespace diorama
