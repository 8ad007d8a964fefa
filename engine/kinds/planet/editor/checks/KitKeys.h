#pragma once

#include "engine/core/Assets.h"
#include "engine/kinds/planet/assembly/Kit.h"
#include "engine/world/Problem.h"

namespace diorama::planet {

/// Warns of what a kit's manifest, and the recipe beside it if there is one, say to no effect.
std::vector<Problem> checkKitKeys(const std::string& manifest, const Kit& kit, Assets& assets);

} // namespace diorama::planet
