#pragma once

#include "engine/kinds/grid/game/state/GameState.h"
#include "engine/kinds/grid/view/Canvas.h"

/// All that is drawn flat over the game's picture.
namespace diorama::grid::hud {

/// In dots.
constexpr int barHeight = 32;
constexpr int viewHeight = Canvas::height - barHeight;

void drawWeapon(Canvas& canvas, const GameState& game, int shade);
void drawStatusBar(Canvas& canvas, const GameState& game, const Message::Translator& translator);
/// What the player is being told, or that they died.
void drawNotices(Canvas& canvas, const GameState& game, const Message::Translator& translator);
/// What there was to find and to kill.
Tally fullTally(const World& world);
void drawTally(Canvas& canvas, const GameState& game, const Tally& full, const Message::Translator& translator);

} // namespace diorama::grid::hud
