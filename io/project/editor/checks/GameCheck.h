#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Problem.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/GameLevels.h"

namespace diorama {

/// What is wrong with the keys and values of game.json. It reads no other file.
std::vector<Problem> checkGameKeys(const Project& project);
/// What is wrong with the game as a whole: the ways between its levels, the files that game.json names, and its text.
/// `open` levels are taken in place of their files.
std::vector<Problem> checkGameContents(const Project& project, Assets& assets, const GameLevels& open = {});

/// A warning for each text that holds characters which the game's font lacks, naming them.
std::vector<Error> missingCharacters(std::string_view key, std::string_view text);
std::vector<Error> missingCharacters(const GameInfo& info);
std::vector<Error> missingCharacters(const Level& level);

} // namespace diorama
