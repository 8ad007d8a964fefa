#pragma once

#include "engine/kinds/grid/game/state/GameState.h"
#include "engine/kinds/grid/view/Art.h"
#include "engine/play/hud/HudPainter.h"

namespace diorama::grid {

/// What the shooter tells its status bar, besides its counters. docs/look.md lists the names.
HudContent hudContentOf(const GameState& game, Art& art, const Message::Translator& translator);

} // namespace diorama::grid
