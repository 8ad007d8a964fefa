#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Schema.h"
#include "io/project/GameInfo.h"

namespace diorama {

/// The keys of game.json for its campaign and its look. The forms and the checks are both made from these.

std::vector<PropertySpec> campaignSpecs();
/// Of one member of "level_options".
std::vector<PropertySpec> levelOptionSpecs(const GameInfo& info);
/// Of one page of "story".
std::vector<PropertySpec> storyPageSpecs(const GameInfo& info);
std::vector<PropertySpec> lookSpecs();
PropertySpec pictureSpec(std::string key, Message label);

/// Asks for the pictures and the music that game.json names, and returns what failed.
std::vector<Error> loadGameAssets(const GameInfo& info, Assets& assets);

} // namespace diorama
