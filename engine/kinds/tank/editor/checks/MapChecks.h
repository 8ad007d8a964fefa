#pragma once

#include "engine/core/Assets.h"
#include "engine/core/Progress.h"
#include "engine/world/Problem.h"

namespace diorama::tank {

/// One broken header makes every line faulty, and nobody reads that far.
constexpr int mostOfOneCode = 200;

/// What is wrong with the lines themselves: faulty, misplaced and idle words, missing assets and duplicates,
/// with line and column.
std::vector<Problem> checkLines(const Level& level, Assets& assets, Progress& progress);
/// What is wrong with the level as a game: points that are missing, blocked or out of reach.
std::vector<Problem> checkPlay(const Level& level, Assets& assets, Progress& progress);

} // namespace diorama::tank
