#pragma once

#include "engine/kinds/LevelView.h"

namespace diorama::grid {

/// The map in first person, in the game's own pixels.
std::unique_ptr<LevelView> createWalkView(Assets& assets);

} // namespace diorama::grid
