#pragma once

#include "app/python/OpenLevel.h"
#include "engine/play/Game.h"

namespace diorama::python {

/// Any thread may draw. Each keeps a context of its own, and its last view of a game, so that the next frame is quick.
Result<Image> drawGame(const OpenLevel& level, const Game& game, glm::ivec2 size);
Result<Image> drawOverview(const OpenLevel& level, glm::ivec2 size);

} // namespace diorama::python
