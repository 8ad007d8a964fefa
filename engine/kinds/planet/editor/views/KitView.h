#pragma once

#include "engine/kinds/LevelView.h"

namespace diorama::planet {

/// Every piece of a level's kit, as it was modelled, on a flat grid of triangles.
std::unique_ptr<LevelView> createKitView(Assets& assets);

} // namespace diorama::planet
