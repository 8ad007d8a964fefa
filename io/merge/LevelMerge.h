#pragma once

#include "engine/world/Level.h"
#include "io/merge/ThreeWay.h"

namespace diorama {

/// Three levels of one kind: cell by cell, entity by entity and property by property.
Level mergeLevels(ThreeWay<Level> levels, Side winner);

} // namespace diorama
