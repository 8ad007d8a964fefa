#include "app/editor/play/Playtest.h"

#include "io/project/GameInfo.h"

#include <QKeyEvent>

namespace diorama {
namespace {

/// Without a GPU, the editing views follow the game only this often, in milliseconds, so that the game stays fluid.
constexpr int slowFollowing = 100;

} // namespace

Playtest::Playtest(Viewport& viewport, const EditingClient& editing, LevelSession& session, StartConditions start,
                   Driver driver, PlayDevices& devices)
    : Client(viewport), editing_(editing), session_(session), devices_(devices), start_(std::move(start)),
      driver_(std::move(driver)), level_(session.level()), adopted_(level_),
      adoptedAssets_(session.assets().revision()),
      runner_(kindOf(level_).createGame(level_, session.assets(), start_), start_), mixer_(session.assets()),
      controls_(viewport) {
    // The game speaks as it will to players, and not in the editor's language.
    display_.translator = GameInfo(Project::read(session.assets().files()).value_or(Project())).translator();
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.start(1000 / ticksPerSecond / 2);
    clock_.start();
    sinceShared_.start();
    connect(&timer_, &QTimer::timeout, this, &Playtest::advance);
    connect(&session, &LevelSession::changed, this, [this](unsigned aspects) {
        if ((aspects & (aspect::level | aspect::assets)) != 0) {
            adoptEdits();
        }
    });
    session_.changeOverlay([&](Overlay& overlay) { overlay.game = &runner_.game(); });
}

Playtest::~Playtest() {
    viewport_.withContext([&] { view_.reset(); });
    freeMouse();
    session_.changeOverlay([](Overlay& overlay) { overlay.game = nullptr; });
}

void Playtest::adoptEdits() {
    const bool assetsChanged =
        std::exchange(adoptedAssets_, session_.assets().revision()) != session_.assets().revision();
    if (assetsChanged || !(adopted_ == session_.level())) {
        adopted_ = session_.level();
        runner_.adopt(adopted_, session_.assets());
    }
}

void Playtest::draw(const Frame& frame) {
    if (!view_) {
        view_ = editing_.createGameView();
        if (!view_) {
            view_ = kindOf(level_).createGameView(session_.assets());
        }
        QTimer::singleShot(0, this, &Playtest::captureIfWanted);
    }
    view_->draw(runner_.game(), frame, display_);
}

void Playtest::captureIfWanted() {
    const bool live = !paused_ && !isWatching() && runner_.game().outcome() == Outcome::Unfinished;
    controls_.capture(live && view_ && view_->capturesMouse() && viewport_.hasFocus());
}

void Playtest::advance() {
    const double seconds = static_cast<double>(clock_.nsecsElapsed()) / 1e9;
    clock_.restart();
    const int due = view_ && viewport_.isVisible() ? runner_.ticksDue(seconds * speed_) : 0;
    for (int count = 0; count < due && !paused_; ++count) {
        tick();
    }
    mixer_.follow(runner_.game().soundscape());
    devices_.audio.topUp(mixer_);
    if (due > 0) {
        show();
    }
}

void Playtest::tick() {
    Controls controls = controls_.take();
    if (viewport_.hasFocus()) {
        devices_.gamepad.read().addTo(controls);
    }
    if (view_->capturesMouse() && !controls_.isCaptured()) {
        controls.motion = {};
    }
    Input input = view_->interpret(controls, runner_.game());
    const bool running = runner_.game().outcome() == Outcome::Unfinished;
    if (running && driver_.bot) {
        input = driver_.bot->next(runner_.game());
        botGaveUpAt_ = driver_.bot->hasGivenUp() ? runner_.tick() : -1;
    } else if (runner_.tick() < std::ssize(driver_.inputs)) {
        input = driver_.inputs[runner_.tick()];
    } else if (running) {
        rerun_ = false;
    }
    const std::span<const GameEvent> events = runner_.step(input);
    view_->notice(events, runner_.game());
    mixer_.follow(runner_.game().soundscape());
    mixer_.play(events);
    if (runner_.game().outcome() != Outcome::Unfinished) {
        freeMouse();
    } else if (botGaveUpAt_ >= 0 || runner_.tick() == std::ssize(driver_.inputs)) {
        setPaused(true);
        driver_ = {};
    }
}

void Playtest::show() {
    viewport_.redraw();
    // The overlay points at the game, which a rewind replaces.
    if (paused_ || viewport_.hasGpu() || sinceShared_.elapsed() >= slowFollowing ||
        session_.overlay().game != &runner_.game()) {
        sinceShared_.restart();
        session_.changeOverlay([&](Overlay& overlay) { overlay.game = &runner_.game(); });
    }
    if (onChange) {
        onChange();
    }
}

void Playtest::setPaused(bool paused) {
    paused_ = paused;
    paused ? timer_.stop() : timer_.start();
    clock_.restart();
    controls_.take();
    if (!paused) {
        botGaveUpAt_ = -1;
        viewport_.setFocus();
    }
    captureIfWanted();
    show();
}

void Playtest::stepOnce() {
    if (!paused_) {
        setPaused(true);
    }
    if (runner_.tick() < runner_.length()) {
        runner_.seek(runner_.tick() + 1);
    } else if (view_) {
        tick();
    }
    show();
}

void Playtest::seek(int tick) {
    runner_.seek(tick);
    if (driver_.bot) {
        driver_.bot = session_.editor().createBot(); // Its plans were for another moment.
    }
    setPaused(true);
}

void Playtest::setCheats(Cheats cheats) {
    runner_.setCheats(cheats);
    show();
}

Playtest::Driver Playtest::freshDriver() const {
    return {driver_.bot ? session_.editor().createBot() : nullptr, driver_.inputs};
}

void Playtest::takeOver() {
    driver_ = {};
    setPaused(false);
}

bool Playtest::handle(QEvent& event) {
    if (event.type() == QEvent::MouseButtonPress) {
        const bool wasCaptured = controls_.isCaptured();
        if (paused_) {
            setPaused(false);
            return true;
        }
        captureIfWanted();
        if (controls_.isCaptured() != wasCaptured) {
            return true; // The click that takes the mouse is not a shot.
        }
    }
    return controls_.handle(event);
}

Message Playtest::status() const {
    if (runner_.game().outcome() == Outcome::Won) {
        return isWatching() && driver_.bot ? Message::tr("The bot won") : Message::tr("Won");
    }
    if (runner_.game().outcome() == Outcome::Lost) {
        return driver_.bot ? Message::tr("The bot lost a fight") : Message::tr("Lost: drag back to try again");
    }
    if (botGaveUpAt_ == runner_.tick()) {
        return Message::tr("The bot sees no way on");
    }
    if (paused_) {
        return Message::tr("Paused");
    }
    if (isWatching()) {
        return driver_.bot ? Message::tr("The bot is playing") : Message::tr("Replay");
    }
    return runner_.isMarked() ? Message::tr("Edited or cheated: no replay") : Message::tr("Recording");
}

} // namespace diorama
