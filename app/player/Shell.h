#pragma once

#include "app/player/Devices.h"
#include "app/player/EchoFilter.h"
#include "app/player/GameMenus.h"
#include "app/player/HeldPresses.h"
#include "app/player/LevelLoader.h"
#include "app/player/ScreenPainter.h"

namespace diorama {

/// What to show first, in place of the title screen.
struct Launch {
    /// One of the game's levels, or empty.
    std::string level;
    /// Of `level`, which it fits. The shell shows it, and then has finished.
    std::optional<Replay> replay = {};
    /// For one picture: nothing fades in, no time passes, and saves are neither read nor written.
    bool still = false;
    /// Logs each screen and menu as it appears.
    bool logScreens = false;
    /// For a designer, who may seek to any moment of a level.
    bool rewinds = false;
    /// The player has come this far, and so has reached `level`.
    std::optional<Campaign> progress = {};
    /// Each plays its level, at speed, whenever that is entered as it was in the replay. The rest is left to the
    /// player.
    std::vector<Replay> walkthrough = {};
};

/// The player's frame, alike on every system: sends each event to the menus or the session, and goes from screen to
/// screen.
class Shell final : private GameMenus::Commands {
public:
    /// The GL context, unless the platform has lost it, is current for the shell's whole life.
    Shell(Platform& platform, PackedGame& game, Launch launch);

    /// Reads input, advances, and draws one frame.
    void update(const Frame& frame);
    bool isLoading() const { return loading_.has_value() && !finished_; }
    bool isFinished() const { return finished_; }
    /// What stopped the game, if something did.
    const std::optional<Error>& failure() const { return failure_; }
    /// Of the level that is showing.
    RunResult result() const { return session_.hasLevel() ? session_.runner().result() : RunResult(); }
    /// "loading", "playing" with the level's path, or the name of the menu that shows.
    std::string screen() const;
    const MenuStack& menus() const { return menus_; }

    // For an editor, which pauses, rewinds and edits the game from outside.
    PlaySession& session() { return session_; }
    /// No time passes in the game while it is held.
    void hold(bool held) { isHeld_ = held; }
    /// The level stands at another moment, so what its end has opened goes.
    void noteRewind();
    /// The game has adopted other settings, and `progress` is the player's under those. It must not be loading.
    void noteGameChange(const Campaign& progress);

private:
    enum class Purpose : std::uint8_t { Play, Trial, Title, Ending };
    struct Loading {
        std::string level;
        Purpose purpose = Purpose::Play;
        /// In place of the campaign's.
        std::optional<StartConditions> start = {};
        PlaySession::Bookmarks bookmarks = {};
        bool lostFocus = false;
    };

    void play(const std::string& level) override { load(level, Purpose::Play); }
    void restart() override;
    void returnToCheckpoint() override;
    void continueGame() override;
    void saveGame(Saves::Slot slot) override;
    void loadGame(Saves::Slot slot) override;
    void showTitle() override { load(info_.titleLevel, Purpose::Title); }
    void saveReplay() override;
    void quit() override;

    void load(const std::string& level, Purpose purpose);
    void resume(const SavedGame& game);
    void enterLoadedLevel();

    void readDevices();
    void handle(const DeviceEvent& event);
    bool isEcho(const DeviceEvent& event);
    /// Tells the level of what was pressed while it was loading or behind a menu, and is still down.
    void resumeHeldPresses();
    void pause();
    void dropGraphics();
    /// Takes over what another copy of the game has saved.
    void followOtherCopy();
    /// Makes the first of the open pages anew, and closes the rest.
    void reopenMenus();
    void advance(double seconds);
    void depart();
    void logStoppedRules();
    /// Of the run that is being left, if the player wants each.
    void keepReplay();
    void draw();
    void applyOptions();
    void saveOptions();
    /// Of a sandbox, its state; of any other level, the game to continue.
    void autosave();
    void notify(const Message& message);
    void report(const Result<Message>& exported);
    void stopFor(const Error& error);

    Platform& platform_;
    PackedGame& game_;
    const GameInfo& info_;
    Launch launch_;
    Devices devices_;
    EchoFilter echoes_;
    HeldPresses held_;
    /// What `screen_` is still to show.
    std::vector<Message> notices_;
    Message::Translator translator_;
    Saves saves_;
    Options options_;
    LevelLoader loader_;
    PlaySession session_;
    MenuStack menus_;
    OptionsMenu optionsMenu_;
    GameMenus gameMenus_;
    ScreenPainter screen_;

    Frame frame_;
    /// There is either this or a level in the session.
    std::optional<Loading> loading_;
    double secondsSinceEnd_ = 0;
    double secondsSinceSave_ = 0;
    double savesCheckedAt_ = 0;
    /// Whether the level had the devices in the last frame.
    bool wasPlaying_ = false;
    std::string loggedScreen_;
    std::size_t loggedStops_ = 0;
    bool isHeld_ = false;
    bool finished_ = false;
    std::optional<Error> failure_;
};

} // namespace diorama
