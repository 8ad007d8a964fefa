#pragma once

#include "app/player/PackedGame.h"
#include "engine/menus/FrostedPicture.h"
#include "engine/menus/MenuPainter.h"
#include "engine/menus/MenuStack.h"
#include "engine/play/Options.h"
#include "engine/play/PlaySession.h"
#include "io/project/GameInfo.h"

namespace diorama {

/// Draws the player's screen: the game or the loading bar, and over it menus, the level's name, hints and notices.
class ScreenPainter {
public:
    /// A screen that `isStill` is drawn for one picture, so nothing on it fades in or out.
    ScreenPainter(const PackedGame& game, PlaySession& session, const MenuStack& menus, bool isStill);

    void setOptions(const Options& options, const Message::Translator& translator);
    /// Fades the session's level in, with its name, and with `showsHint` some advice.
    void beginLevel(bool showsHint);
    /// Shows a text for a while, below any that still shows.
    void notify(const std::string& text, bool isBrief);
    void advance(double seconds);

    void drawLoading(const Frame& frame, const std::string& heading, float progress);
    void drawLevel(Frame frame);

private:
    /// What a newcomer needs to know about the level; may be empty.
    std::string hint() const;
    void drawOverPlay(const Frame& frame);
    void finish();

    const PackedGame& game_;
    PlaySession& session_;
    const MenuStack& menus_;
    bool isStill_;
    MenuPainter painter_;
    FrostedPicture frosted_;
    DisplayOptions display_;
    Frame::Quality quality_ = Frame::Quality::Full;
    /// How long the level has run.
    double levelSeconds_ = 0;
    bool showsHint_ = false;
    std::string notice_;
    double noticeSecondsLeft_ = 0;
};

} // namespace diorama
