#pragma once

#include "app/player/OptionsMenu.h"
#include "app/player/PackedGame.h"
#include "app/player/Saves.h"
#include "app/player/Stage.h"
#include "engine/input/PlayerInput.h"
#include "engine/input/TouchControls.h"
#include "engine/menus/FrostedPicture.h"
#include "engine/menus/MenuPainter.h"
#include "engine/play/Campaign.h"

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
};

/// The whole game around the levels, alike on every system. ShellMenus.cpp has its pages.
class Shell {
public:
    /// The GL context is current for the shell's whole life.
    Shell(Platform& platform, PackedGame& game, Launch launch);

    /// Reads input, advances, and draws one frame.
    void update(const Frame& frame);
    bool isLoading() const { return loading_.has_value(); }
    bool isFinished() const { return finished_; }
    /// What stopped the game, if something did.
    const std::optional<Error>& failure() const { return failure_; }
    /// Of the level that is showing.
    RunResult result() const { return stage_ ? stage_->runner().result() : RunResult(); }
    /// "loading", "playing" with the level's path, or the name of the menu that shows.
    std::string screen() const;

private:
    enum class Purpose : std::uint8_t { Play, Title, Ending };
    struct Loading {
        std::string level;
        Purpose purpose = Purpose::Play;
        std::vector<AssetNeed> needs;
        std::size_t done = 0;
        bool isShown = false;
        bool lostFocus = false;
    };

    void load(const std::string& level, Purpose purpose);
    void continueLoading();
    Result<> raiseCurtain(const Loading& loaded);
    void handle(const DeviceEvent& event);
    void advance(double seconds, const Gamepad& pad);
    Controls takeControls(const Gamepad& pad);
    void noticeOutcome();
    void draw();
    void drawOverPlay();
    void applyOptions();
    void saveSculpture();
    void saveProgress();
    void tell(const Message& message);
    void quit();

    /// The game runs: no menu is open, but perhaps the one that follows its end.
    bool isPlaying() const;
    bool isOnMap() const { return stage_->path() == info_.worldMap; }
    void pause();
    void resume();
    void finishLevel();
    void goOn();
    void saveReplay();

    std::string say(Say what) const { return menuText(what).text(display_.translator); }
    MenuPage subpage(std::string name, std::string heading, std::string text = {});
    void confirm(Say action, Say consequence, const std::function<void()>& act);
    /// What a newcomer needs to know about the level that is showing; may be empty.
    std::string advice() const;
    MenuPage titleMenu();
    MenuPage levelsMenu();
    MenuPage creditsMenu();
    MenuPage endingMenu();
    MenuPage pauseMenu();
    MenuPage outcomeMenu();

    Platform& platform_;
    PackedGame& game_;
    const GameInfo& info_;
    Launch launch_;
    Saves saves_;
    Options options_;
    DisplayOptions display_;
    Campaign campaign_;
    Mixer mixer_;
    MenuStack menus_;
    OptionsMenu optionsMenu_;
    MenuPainter painter_;
    FrostedPicture frosted_;
    PlayerInput input_;
    TouchControls touch_;

    Frame frame_;
    std::optional<Loading> loading_;
    std::unique_ptr<Stage> stage_;
    Purpose purpose_ = Purpose::Title;
    /// Kept while a level is played, so that the globe is as it was left.
    std::shared_ptr<GameView> mapView_;
    /// Seconds since the stage was set, since its game ended, and since its sculpture was saved.
    double age_ = 0;
    double sinceEnd_ = 0;
    double sinceSave_ = 0;
    std::string notice_;
    double noticeLeft_ = 0;

    /// Gamepad buttons that were down in a menu, which the game ignores until they are let go.
    std::uint16_t staleButtons_ = 0;
    bool startWasDown_ = false;
    bool usesTouch_ = false;
    bool holdsPointer_ = false;
    bool wasFullScreen_ = false;
    bool softwareGl_ = isSoftwareGl();
    std::string loggedScreen_;
    bool finished_ = false;
    std::optional<Error> failure_;
};

} // namespace diorama
