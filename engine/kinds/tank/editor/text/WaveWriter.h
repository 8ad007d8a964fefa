#pragma once

#include "engine/world/Level.h"

namespace diorama::tank {

/// What follows the word Wave on a line that `readWave` reads as this record.
std::string spelledWave(const Properties& wave);

/// What a wave can come from: the names of the level's spawns and markers, in lower case and sorted.
std::vector<std::string> wavePointsOf(const Level& level);

} // namespace diorama::tank
