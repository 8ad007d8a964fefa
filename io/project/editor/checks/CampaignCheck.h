#pragma once

#include "engine/world/Problem.h"
#include "io/project/editor/GameLevels.h"

namespace diorama {

/// What is wrong with the campaign's keys of game.json: the levels' options, the story and the difficulties.
std::vector<Problem> checkCampaignKeys(const GameInfo& info);
/// Levels that no way leads to, exits that lead out of the game, and an ending that cannot be reached.
std::vector<Problem> checkCampaign(const GameInfo& info, const GameLevels& levels, Assets& assets);

} // namespace diorama
