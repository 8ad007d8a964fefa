#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Problem.h"
#include "io/project/GameInfo.h"

namespace diorama {

/// What is wrong with the keys of game.json that the player's menus use.
std::vector<Problem> checkGameSettings(const Project& project, Assets& assets);

/// A warning for each text that holds characters which the game's font lacks, naming them.
std::vector<Error> missingCharacters(const GameInfo& info);
std::vector<Error> missingCharacters(const Level& level);

} // namespace diorama
