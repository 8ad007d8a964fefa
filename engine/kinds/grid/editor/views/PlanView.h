#pragma once

#include "engine/kinds/LevelView.h"

namespace diorama::grid {

/// The map from above.
std::unique_ptr<LevelView> createPlanView(Assets& assets);

} // namespace diorama::grid
