#pragma once

#include "engine/world/Level.h"
#include "io/import/maps/MappingDraft.h"

namespace diorama {

// What makes an imported map playable at once.

/// In degrees: toward the longest open row of cells.
int openestAngle(const Level& level, Cell cell);

/// Offers a start and an exit as two rules of the mapping, and adds those that the map lacks. The start goes in the
/// largest open area, near `aim`, and the exit as far from it as the player can walk. Both are off unless `isForeign`.
Result<> addStartAndExit(Level& level, glm::ivec2 aim, bool isForeign, MappingDraft& mapping,
                         std::vector<Message>& warnings);

} // namespace diorama
