#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Level.h"
#include "io/project/GameInfo.h"

namespace diorama {

/// By their paths as game.json lists them.
using GameLevels = std::map<std::string, Level>;

/// Each of a game's levels that can be read: from among those that are `open`, or else from its file.
GameLevels readGameLevels(const GameInfo& info, Assets& assets, const GameLevels& open = {});
Campaign::Plan planOf(const GameInfo& info, const GameLevels& levels);

} // namespace diorama
