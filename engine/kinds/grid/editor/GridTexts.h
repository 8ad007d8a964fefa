#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Level.h"

namespace diorama::grid {

/// See `KindEditor::gameTexts`.
std::vector<std::string> gridTexts(const Level& level, Assets& assets);

} // namespace diorama::grid
