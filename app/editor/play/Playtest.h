#pragma once

#include "app/editor/play/ViewportDevices.h"
#include "app/player/sdl/SdlAudio.h"
#include "app/player/sdl/SdlGamepad.h"
#include "engine/play/PlaySession.h"
#include "widgets/viewport/EditingClient.h"

namespace diorama {

class WholeGame;

/// Opening these takes a while, so each waits until it is needed, and then outlasts the playtest.
class PlayDevices {
public:
    SdlAudio& audio() { return audio_ ? *audio_ : audio_.emplace(); }
    SdlGamepad& gamepad() { return gamepad_ ? *gamepad_ : gamepad_.emplace(); }

private:
    std::optional<SdlAudio> audio_;
    std::optional<SdlGamepad> gamepad_;
};

/// One run of a session's level in a viewport. It follows the level's edits, and never changes it.
class Playtest final : public Viewport::Client, private LevelSource {
public:
    /// With a bot, or with recorded inputs, the designer watches until they take over.
    using Driver = PlaySession::Driver;

    /// The game's view shares what `editing`, a view of the same session, has ready. With a `whole` game, which is in
    /// the session's level and outlives this, it shows that in place of a run of its own.
    Playtest(Viewport& viewport, const EditingClient& editing, LevelSession& session, StartConditions start,
             Driver driver, PlayDevices& devices, WholeGame* whole = nullptr);
    ~Playtest() override;

    void draw(const Frame& frame) override;
    bool handle(QEvent& event) override;
    bool refines() const override { return true; }

    LevelSession& session() const { return session_; }
    const Runner& runner() const { return play().runner(); }
    const StartConditions& start() const { return start_; }
    /// The level that the run began in.
    const Level& level() const { return play().level(); }
    /// What the designer should know now: who is playing, or how the run ended.
    Message status() const;

    bool isWholeGame() const { return whole_ != nullptr; }
    bool isPaused() const { return own_.isPaused(); }
    void setPaused(bool paused);
    void stepOnce();
    void seek(int tick);
    /// 1 is the game's own pace.
    void setSpeed(double speed) { speed_ = speed; }
    void setCheats(Cheats cheats);
    /// Counts as a cheat.
    void setCounter(const std::string& name, int value);
    bool isWatching() const { return play().driver().drives(); }
    /// Whoever is playing, as they were at the start.
    Driver freshDriver() const;
    /// Whether every tick so far came from recorded inputs, so that there is no new run to keep.
    bool isRerun() const { return beganWithInputs_ && !play().hasNewInputs(); }
    void takeOver();
    bool holdsMouse() const { return viewportDevices_.holdsPointer(); }
    void freeMouse() { viewportDevices_.holdPointer(false); }

    /// Called after anything that the timeline shows has changed.
    std::function<void()> onChange;
    /// Called once the whole game has left this level or ended; or with a level, once the player has picked its pin.
    std::function<void(const std::string& pinned)> onLeaving;
    /// Whether these keys are a shortcut that works even where the game has them too.
    std::function<bool(QKeyCombination)> isPlayShortcut;

private:
    Result<Opened> open(const std::string& path, const StartConditions& start) override;
    std::unique_ptr<GameView> createView(const Level& level) override;

    /// The whole game's session while that is in this level, and otherwise its own.
    PlaySession& play() const { return *shown_; }
    void drawWholeGame(const Frame& frame);
    bool isEditorsKey(const QEvent& event) const;
    void resumeClock();
    void advance();
    void adoptEdits();
    void show();
    void holdMouseIfWanted();

    const EditingClient& editing_;
    LevelSession& session_;
    PlayDevices& devices_;
    StartConditions start_;
    bool beganWithInputs_;
    Level adopted_;
    std::uint64_t adoptedAssets_;
    WholeGame* whole_;
    PlaySession own_;
    PlaySession* shown_;
    ViewportDevices viewportDevices_;
    DisplayOptions display_;
    QTimer timer_;
    QElapsedTimer clock_;
    /// Nanoseconds of `clock_`.
    qint64 advancedAt_ = 0;
    QElapsedTimer sinceShared_;
    double speed_ = 1;
    /// Each as it was last acted on.
    bool wantedPointer_ = false;
    std::string pinned_;
};

} // namespace diorama
