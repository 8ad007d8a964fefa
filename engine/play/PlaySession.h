#pragma once

#include "engine/audio/Mixer.h"
#include "engine/input/PlayerInput.h"
#include "engine/play/Campaign.h"
#include "engine/play/LevelSource.h"
#include "engine/play/Runner.h"
#include "engine/play/TickClock.h"

namespace diorama {

class MenuPainter;

/// A game being played, in the editor or the player: the clock, the input, the sound, the current level and the way
/// from level to level. Its host gives it device events and the time, and says where to draw.
///
/// Views are made in `draw` and destroyed in `enter`, `leave` and the destructor: these need the GL context, once
/// anything has been drawn.
class PlaySession {
public:
    enum class Mode : std::uint8_t {
        Campaign, ///< The player has reached the level.
        Trial,    ///< The level is tried by its name, and so does not become the one to continue.
        Backdrop, ///< It turns slowly behind a menu, where nothing can happen to it.
    };

    /// A bot or recorded inputs, which play in place of the first player.
    struct Driver {
        std::unique_ptr<Bot> bot = {};
        std::vector<Input> inputs = {};
        std::vector<Input> secondInputs = {};
        /// A bot that plays as the second player, whoever the first is.
        std::unique_ptr<Bot> partner = {};

        bool drives() const { return bot || !inputs.empty(); }
    };

    /// Moments of a level, as `Game::save` gives them. Either may be null.
    struct Bookmarks {
        Value present;
        Value checkpoint;
    };

    /// `levels` and `assets` outlive the session.
    PlaySession(LevelSource& levels, Assets& assets, Campaign campaign);

    PlayerInput& input() { return input_; }
    const PlayerInput& input() const { return input_; }
    Mixer& mixer() { return mixer_; }
    /// A sound's path, which plays in place of a backdrop's own music; or empty.
    void setBackdropMusic(std::string path) { backdropMusic_ = std::move(path); }

    const Campaign& campaign() const { return campaign_; }
    /// Called after each change to the campaign.
    std::function<void()> onProgress;
    void changeCampaign(const std::function<void(Campaign&)>& change);
    /// Takes one that has been stored already, and so reports no progress.
    void replaceCampaign(Campaign campaign) { campaign_ = std::move(campaign); }
    /// Counts the current level as finished, and carries on what it should. Winning does so too.
    void finishLevel();
    /// Takes into the campaign the current level's counters that go on. A sandbox has no end, so its host calls this
    /// whenever it saves one.
    void carryCounters();
    /// A sound's path, which plays in place of any other music; or empty.
    void setStoryMusic(std::string path) { storyMusic_ = std::move(path); }

    /// Starts a level, or goes on from the present of `bookmarks`: unpaused, and with a person playing.
    Result<> enter(const std::string& path, Mode mode, StartConditions start = {}, const Bookmarks& bookmarks = {});
    void leave();
    /// Destroys all that lives in the GL context. The next `draw` makes it anew.
    void dropGraphics();
    bool hasLevel() const { return current_ != nullptr; }

    // The rest needs a level.

    const std::string& path() const { return current_->path; }
    /// As it was on entering.
    const Level& level() const { return current_->level; }
    bool isSandbox() const { return current_->isSandbox; }
    bool hasRoomForSecond() const { return current_->mostPlayers > game().playerCount(); }
    Mode mode() const { return current_->mode; }
    bool isBackdrop() const { return current_->mode == Mode::Backdrop; }
    bool isOnWorldMap() const { return !isBackdrop() && path() == campaign_.worldMap(); }
    /// As they were given to `enter`, for a restart.
    const StartConditions& start() const { return current_->start; }
    Runner& runner() { return current_->runner; }
    const Runner& runner() const { return current_->runner; }
    const Game& game() const { return current_->runner.game(); }
    bool isOver() const { return game().outcome() != Outcome::Unfinished; }
    /// By which the player last asked to leave, or null. The host enters that level when it has it ready.
    const GameEvent* departure() const { return runner().departure(); }
    /// The game as it was at the last checkpoint, even one from before it was saved; or null.
    const Value& checkpoint() const {
        return runner().checkpoint() ? current_->checkpoint : current_->earlierCheckpoint;
    }
    /// Rewinds to the runner's checkpoint, which it must have.
    void returnToCheckpoint();

    /// When the bot gives up or the inputs end, the session pauses and a person has the controls again.
    void setDriver(Driver driver) { current_->driver = std::move(driver); }
    const Driver& driver() const { return current_->driver; }
    /// Whether the game stands where a bot gave up.
    bool hasBotGivenUp() const { return current_->botGaveUpAt == runner().tick(); }
    /// Whether a person or a bot has played a tick, and not only recorded inputs.
    bool hasNewInputs() const { return current_->hasNewInputs; }

    bool isPaused() const { return paused_; }
    void setPaused(bool paused);
    /// Lets `seconds` pass, and returns how many ticks that was. None pass before the level has been drawn.
    int advance(double seconds);
    /// Runs one tick, even while paused.
    void step();

    /// The game, and over it what its rules say and ask. With `blends`, the frame may show the game between two ticks.
    void draw(const Frame& frame, DisplayOptions display, bool blends = true);
    /// The game alone. It needs the GL context, and is black before the level has been drawn.
    Image snapshot(glm::ivec2 size);
    bool takePictureRequest() { return current_->view && current_->view->takePictureRequest(); }
    /// Empty before the level has been drawn.
    ControlScheme controls() const { return current_->view ? current_->view->controls(game()) : ControlScheme(); }
    /// Whether a person is playing a game in which the mouse looks around.
    bool wantsPointerHeld() const;

private:
    struct CurrentLevel {
        std::string path;
        Level level;
        Mode mode = Mode::Trial;
        bool isSandbox = false;
        int mostPlayers = 1;
        StartConditions start;
        Runner runner;
        /// Null until the first `draw`.
        std::shared_ptr<GameView> view = {};
        /// Null until a rule speaks.
        std::shared_ptr<MenuPainter> speechPainter = {};
        Driver driver = {};
        /// At the runner's checkpoint, and at the one that it was resumed with.
        Value checkpoint = {};
        Value earlierCheckpoint = {};
        std::optional<int> botGaveUpAt = {};
        bool hasNewInputs = false;
    };

    /// Returns whether the player asked to leave the level.
    bool tick();
    Inputs takeInputs();
    void drawDialogue(const DisplayOptions& display);

    void endDrivingIfDone();
    void followSound();
    void reportProgress() const;

    LevelSource& levels_;
    Assets& assets_;
    Campaign campaign_;
    TickClock clock_;
    PlayerInput input_;
    Mixer mixer_;
    std::string backdropMusic_;
    std::string storyMusic_;

    std::unique_ptr<CurrentLevel> current_;
    /// Kept while other levels are played, so that the world map is seen as it was left.
    std::shared_ptr<GameView> worldMapView_;
    /// The last one drawn, which places the touch controls.
    Frame frame_;
    bool paused_ = false;
};

} // namespace diorama
