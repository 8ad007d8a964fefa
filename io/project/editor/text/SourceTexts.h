#pragma once

#include "io/project/editor/GameLevels.h"
#include "io/project/editor/text/PoFile.h"

namespace diorama {

/// Every text that a game can show, once each: the designer's first, and then the player's own.
std::vector<SourceText> sourceTextsOf(const GameInfo& info, const GameLevels& levels, Assets& assets);

} // namespace diorama
