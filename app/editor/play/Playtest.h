#pragma once

#include "app/editor/play/ViewportDevices.h"
#include "app/player/sdl/SdlAudio.h"
#include "app/player/sdl/SdlGamepad.h"
#include "engine/audio/Mixer.h"
#include "engine/play/Runner.h"
#include "widgets/viewport/EditingClient.h"

namespace diorama {

/// Opening these takes a while, so they outlast a playtest.
struct PlayDevices {
    SdlAudio audio;
    SdlGamepad gamepad;
};

/// One run of a session's level in a viewport. It follows the level's edits, and never changes it.
class Playtest final : public Viewport::Client {
public:
    /// With a bot, or with recorded inputs, the designer watches until they take over.
    struct Driver {
        std::unique_ptr<Bot> bot;
        std::vector<Input> inputs;

        bool drives() const { return bot || !inputs.empty(); }
    };

    /// The game's view shares what `editing`, a view of the same session, has ready.
    Playtest(Viewport& viewport, const EditingClient& editing, LevelSession& session, StartConditions start,
             Driver driver, PlayDevices& devices);
    ~Playtest() override;

    void draw(const Frame& frame) override;
    bool handle(QEvent& event) override;
    bool refines() const override { return true; }

    LevelSession& session() const { return session_; }
    const Runner& runner() const { return runner_; }
    const StartConditions& start() const { return start_; }
    /// The level that the run began in.
    const Level& level() const { return level_; }
    /// What the designer should know now: who is playing, or how the run ended.
    Message status() const;

    bool isPaused() const { return paused_; }
    void setPaused(bool paused);
    void stepOnce();
    void seek(int tick);
    /// 1 is the game's own pace.
    void setSpeed(double speed) { speed_ = speed; }
    void setCheats(Cheats cheats);
    bool isWatching() const { return driver_.drives(); }
    /// Whoever is playing, as they were at the start.
    Driver freshDriver() const;
    /// Whether every tick so far came from recorded inputs, so that there is no new run to keep.
    bool isRerun() const { return rerun_; }
    void takeOver();
    bool holdsMouse() const { return controls_.isCaptured(); }
    void freeMouse() { controls_.capture(false); }

    /// Called after anything that the timeline shows has changed.
    std::function<void()> onChange;

private:
    void advance();
    void tick();
    void adoptEdits();
    void show();
    void captureIfWanted();

    const EditingClient& editing_;
    LevelSession& session_;
    PlayDevices& devices_;
    StartConditions start_;
    Driver driver_;
    Level level_;
    Level adopted_;
    std::uint64_t adoptedAssets_;
    Runner runner_;
    Mixer mixer_;
    PlayControls controls_;
    std::unique_ptr<GameView> view_;
    DisplayOptions display_;
    QTimer timer_;
    QElapsedTimer clock_;
    QElapsedTimer sinceShared_;
    double speed_ = 1;
    bool paused_ = false;
    bool rerun_ = !driver_.inputs.empty();
    int botGaveUpAt_ = -1;
};

} // namespace diorama
