#pragma once

#include "engine/kinds/grid/game/state/GameState.h"
#include "engine/kinds/grid/view/Canvas.h"

namespace diorama::grid {

/// The dots that the stock status bar leaves for the view.
constexpr int viewHeight = Canvas::usualHeight - 32;

/// At the foot of a view that is `rows` dots high.
void drawWeapon(Canvas& canvas, const GameState& game, const std::uint8_t* colours, int rows);

} // namespace diorama::grid
