#pragma once

#include "engine/menus/MenuPainter.h"
#include "engine/play/GameView.h"
#include "engine/play/hud/HudPainter.h"

namespace diorama {

/// Lets an editor show a layout that is not saved yet, and find its parts.
struct HudPreview {
    HudLayout layout;
    /// The place of a part that shows whatever its condition says.
    int chosen = -1;
    /// In place of the game's own.
    Properties trialReadings = {};

    // Drawing fills in the rest.
    Properties readings = {};
    ScreenBox area = {};
    float zoom = 1;
    std::vector<bool> isShown = {};
};

/// A game's scores and its time, beside the player's best.
std::vector<TallyRow> tallyOf(const Game& game, const DisplayOptions& options);

/// What a game's view draws flat over its picture: the project's status bar for its kind, and the screens at its end.
/// Like a view, it lives in one GL context.
class Hud {
public:
    /// `assets` outlives it.
    Hud(Assets& assets, std::string_view kind) : assets_(assets), kind_(kind) {}

    /// A file that cannot be read gives one with no parts.
    const HudLayout& layout(const DisplayOptions& options);
    /// In the frame's safe area.
    void draw(HudContent content, const Frame& frame, const DisplayOptions& options);
    /// Large words across the picture, such as those at death.
    void drawHeadline(const Message& words, const Frame& frame, const DisplayOptions& options);
    /// It covers the frame.
    void drawTally(const Message& heading, const Game& game, const Frame& frame, const DisplayOptions& options);

private:
    Assets& assets_;
    std::string kind_;
    std::optional<std::uint64_t> revision_;
    HudLayout layout_;
    MenuPainter painter_;
};

} // namespace diorama
