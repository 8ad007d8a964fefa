#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

/// Entities that come into a level, leave it, or are put elsewhere in it.
namespace diorama::grid {

/// Makes an entity with an id that the machine has given, as near a place as it fits. False if the type cannot be
/// spawned. The entity may take the number of a spawned one that is dead or gone, and that the rules have forgotten.
bool spawnEntity(Tick& tick, EntityId id, const Definition& type, FixedVec2 at, Angle angle);
/// Takes an entity out, which is neither a death nor a find. A door leaves its doorway open.
void removeEntity(Tick& tick, int index);
/// Does nothing to one that is part of the building.
void teleportEntity(Tick& tick, int index, FixedVec2 to);

} // namespace diorama::grid
