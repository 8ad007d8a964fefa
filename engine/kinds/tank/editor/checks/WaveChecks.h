#pragma once

#include "engine/kinds/tank/text/MapLine.h"
#include "engine/kinds/tank/types/Definitions.h"

namespace diorama::tank {

/// What is wrong with the names on a wave's line that can be read. `points` are the names of spawns and markers.
Diagnostics checkWaveNames(const Words& words, const Definitions& types, const std::vector<std::string>& points);

/// Says that the word at `index` is no tank's key, or no bonus's, if it is not.
void checkTypeName(const Words& words, std::size_t index, bool isBonus, const Definitions& types,
                   Diagnostics& diagnostics);

} // namespace diorama::tank
