#pragma once

#include "engine/core/Assets.h"
#include "engine/core/Progress.h"
#include "engine/world/Problem.h"

namespace diorama::grid {

std::vector<Problem> checkGrid(const Level& level, Assets& assets, Progress& progress);

} // namespace diorama::grid
