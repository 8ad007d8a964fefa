#pragma once

#include "engine/world/Schema.h"

namespace diorama {

// What the import of a model and the sprite baker's form both offer.

/// The option "front": the side of a model that faces the viewer.
PropertySpec frontOption();
/// A recipe's "turn" for a choice of that option.
int turnFor(std::string_view front);
/// The choice nearest to a recipe's "turn".
std::string frontAfter(double turn);

/// For the field that chooses the clip behind an animation.
Message clipLabel(std::string_view animation);

} // namespace diorama
