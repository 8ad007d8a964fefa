#pragma once

#include "engine/kinds/LevelView.h"

namespace diorama::planet {

/// The planet as it is edited, with the cursor, the selection, the overlays and the pins.
std::unique_ptr<LevelView> createGlobeView(Assets& assets);

} // namespace diorama::planet
