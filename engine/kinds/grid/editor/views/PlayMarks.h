#pragma once

#include "engine/kinds/grid/editor/views/PlanPen.h"
#include "engine/play/Replay.h"

#include <span>

namespace diorama::grid {

/// What the plan shows of play: earlier runs, the running game, and where a view stands.

void drawTrails(PlanPen& pen, std::span<const Trail> trails);
void drawGame(PlanPen& pen, const Game& game, bool showsSenses);
void drawEye(PlanPen& pen, const Actor& eye, Colour colour);

} // namespace diorama::grid
