#pragma once

#include "engine/menus/MenuStyle.h"
#include "engine/play/Game.h"
#include "engine/render/Frame.h"

namespace diorama {

struct HudPreview;

/// A player's choices about the picture, and the game's own look and language.
struct DisplayOptions {
    /// The raycaster draws 480 rows and not 240.
    bool highResolution = false;
    /// The raycaster fills a wide window, and does not keep to 4:3.
    bool widescreen = false;
    /// Low-resolution pictures grow by whole numbers only.
    bool wholePixels = false;
    /// The game is only scenery behind a menu: no status bar, weapon, cursor or text.
    bool backdrop = false;
    /// For the text that a game shows; English if empty.
    Message::Translator translator = {};
    MenuStyle style = {};
    /// For the tally: the level's name as it is shown, and the player's best "ticks" and scores there, if any.
    std::string levelName = {};
    Value record = {};
    HudPreview* hudPreview = nullptr;
    /// Whether the host answers `GameView::takePictureRequest`.
    bool savesPictures = false;
    /// How much wider than usual a first-person view is.
    float viewWidth = 1;
    /// From 0 to 1: how much of each shake and flash is shown.
    float shakeAndFlash = 1;
    /// The player's fingers are on the screen.
    bool usesTouch = false;
};

/// Draws a game of its kind, with its status bar and its closing tally, and owns the camera and all cosmetic state.
/// It is made, drawn and destroyed with the same GL context current; its other calls use no GL.
/// The game that it is given may jump in time, or to an edited level.
class GameView {
public:
    GameView() = default;
    GameView(const GameView&) = delete;
    GameView& operator=(const GameView&) = delete;
    virtual ~GameView() = default;

    virtual void draw(const Game& game, const Frame& frame, const DisplayOptions& options) = 0;
    /// Called once a tick, before it. Controls that only move the camera end here.
    virtual Input interpret(const Controls& controls, const Game& game) = 0;
    /// The same for the second player, in a kind that has room for one.
    virtual Input interpretSecond(const Controls& controls, const Game& /*game*/) { return {controls.held}; }
    /// Called once a tick, after it.
    virtual void notice(std::span<const GameEvent> /*events*/, const Game& /*game*/) {}
    /// Whether the player has asked for a picture to keep, since the last call.
    virtual bool takePictureRequest() { return false; }
    /// Where the mouse looks around, it must be held inside the window.
    virtual ControlScheme controls(const Game& /*game*/) const { return {}; }
};

} // namespace diorama
