#pragma once

#include "engine/world/Level.h"
#include "io/merge/ThreeWay.h"

namespace diorama {

/// Three levels of one kind: cell by cell, entity by entity and property by property.
Level mergeLevels(ThreeWay<Level> levels, Side winner);
/// The same for entities that have their ids in common.
Entities mergeEntities(ThreeWay<Entities> all, Side winner);

} // namespace diorama
