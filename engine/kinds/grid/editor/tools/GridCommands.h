#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::grid {

/// Rotating and flipping the selection, resizing the map, and replacing a texture.
std::vector<LevelCommand> gridCommands();

} // namespace diorama::grid
