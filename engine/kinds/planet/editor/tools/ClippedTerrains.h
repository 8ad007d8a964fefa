#pragma once

#include "engine/kinds/KindEditor.h"
#include "engine/kinds/planet/editor/tools/Clipping.h"

namespace diorama::planet {

// A terrain's number means something only in its own kit, so from one planet to another it goes by its key.

/// Gives a clipping the definitions of its terrains.
void packTerrains(Clipping& clipping, const Level& from, Assets& assets);
/// Adds those that a level lacks to its own kit.
Result<FileCommand::Changes> addLackingTerrains(const Clipping& clipping, Level& to, Assets& assets);
/// Gives a clipping's terrains the numbers that they have in a level.
void matchTerrains(Clipping& clipping, const Level& to, Assets& assets);

} // namespace diorama::planet
