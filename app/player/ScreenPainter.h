#pragma once

#include "app/player/PackedGame.h"
#include "engine/menus/FrostedPicture.h"
#include "engine/menus/MenuPainter.h"
#include "engine/menus/MenuStack.h"
#include "engine/play/Options.h"
#include "engine/play/Platform.h"
#include "engine/play/PlaySession.h"
#include "io/project/GameInfo.h"

namespace diorama {

/// Draws the player's screen: the game or the loading bar, and over it menus, the level's name, hints and notices.
class ScreenPainter {
public:
    /// A screen that `isStill` is drawn for one picture, so nothing on it fades in or out. `options` outlives it.
    ScreenPainter(Platform& platform, const PackedGame& game, PlaySession& session, const MenuStack& menus,
                  const Options& options, bool isStill);

    /// Called once the help on a topic has shown for long enough.
    std::function<void(const std::string& topic)> onHelpSeen;

    /// The options or the language have changed.
    void applyOptions(const Message::Translator& translator);
    /// Fades the session's level in, with its name, and with `showsHelp` any help that the player has not seen.
    void beginLevel(bool showsHelp);
    /// Shows a text for a while, below any that still shows.
    void notify(const std::string& text, bool isBrief);
    void advance(double seconds);

    void drawLoading(const Frame& frame, const std::string& heading, float progress);
    void drawLevel(const Frame& frame);
    /// Destroys all that lives in the GL context. The next drawing makes it anew.
    void dropGraphics() { graphics_.reset(); }

private:
    struct Graphics {
        MenuPainter painter;
        FrostedPicture frosted;
        /// By kind of level, since each has its own cost.
        std::map<std::string, QualityGovernor> governors;
    };

    MenuPainter& begin(const Frame& frame);
    void advanceHelp(double seconds);
    void drawGame(const Frame& frame);
    void drawOverPlay(const Frame& frame);
    void drawTouchControls(const Frame& frame);
    void finish();

    Platform& platform_;
    const PackedGame& game_;
    PlaySession& session_;
    const MenuStack& menus_;
    const Options& options_;
    bool isStill_;
    std::unique_ptr<Graphics> graphics_;
    /// The frosted picture is of another moment, or of other options.
    bool isFrostStale_ = true;
    DisplayOptions display_;
    /// How long the level has run.
    double levelSeconds_ = 0;
    bool showsHelp_ = false;
    /// The one that shows, or empty; and for how long it has.
    std::string helpTopic_;
    double helpSeconds_ = 0;
    /// For how long the system has refused the pointer or the sound.
    double pointerRefusedFor_ = 0;
    double soundRefusedFor_ = 0;
    std::string notice_;
    double noticeSecondsLeft_ = 0;
};

} // namespace diorama
