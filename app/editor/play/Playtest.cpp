#include "app/editor/play/Playtest.h"

#include "app/editor/play/WholeGame.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/text/TextBaker.h"

#include <QKeyEvent>
#include <QScreen>

namespace diorama {
namespace {

/// Without a GPU, the editing views follow the game only this often, in milliseconds, so that the game stays fluid.
constexpr int slowFollowing = 100;

/// The game speaks as it will to players, and not in the editor's language.
DisplayOptions displayFor(LevelSession& session) {
    const GameInfo info(Project::read(session.assets().files()).value_or(Project()));
    DisplayOptions display = displayOf(info, session.assets());
    display.levelName = translated(display.translator, info.nameOf(pathInProject(session.path())));
    return display;
}

} // namespace

Playtest::Playtest(Viewport& viewport, const EditingClient& editing, LevelSession& session, StartConditions start,
                   Driver driver, PlayDevices& devices, WholeGame* whole)
    : Client(viewport), editing_(editing), session_(session), devices_(devices), start_(std::move(start)),
      beganWithInputs_(!driver.inputs.empty()), adopted_(session.level()), adoptedAssets_(session.assets().revision()),
      whole_(whole), own_(*this, session.assets(), Campaign({toUtf8(session.path())})),
      shown_(whole != nullptr ? &whole->shell().session() : &own_), viewportDevices_(viewport, own_.input()) {
    if (whole != nullptr) {
        whole->shell().hold(false);
        viewportDevices_.forward = [this](const DeviceEvent& event) {
            if (!isPaused()) {
                whole_->send(event);
            }
        };
    } else {
        display_ = displayFor(session);
    }
    if (!own_.enter(own_.campaign().current(), PlaySession::Mode::Trial, start_)) {
        start_.state = {}; // Only a saved state can fail to fit.
        own_.enter(own_.campaign().current(), PlaySession::Mode::Trial, start_);
    }
    own_.setDriver(std::move(driver));
    timer_.setTimerType(Qt::PreciseTimer);
    clock_.start();
    resumeClock();
    sinceShared_.start();
    connect(&timer_, &QTimer::timeout, this, &Playtest::advance);
    connect(&session, &LevelSession::changed, this, [this](unsigned aspects) {
        if ((aspects & aspect::assets) != 0 && whole_ == nullptr) {
            display_ = displayFor(session_);
        }
        if ((aspects & (aspect::level | aspect::assets)) != 0) {
            adoptEdits();
        }
    });
    session_.changeOverlay([&](Overlay& overlay) { overlay.game = &play().game(); });
}

Playtest::~Playtest() {
    freeMouse();
    session_.changeOverlay([](Overlay& overlay) { overlay.game = nullptr; });
    viewport_.withContext([&] { own_.leave(); });
}

Result<LevelSource::Opened> Playtest::open(const std::string& /*path*/, const StartConditions& start) {
    const Kind& kind = kindOf(adopted_);
    DIORAMA_TRY(game, kind.begin(adopted_, session_.assets(), start));
    return Opened{adopted_, std::move(game), kind.isSandbox(), kind.mostPlayers()};
}

std::unique_ptr<GameView> Playtest::createView(const Level& level) {
    // Only the view knows whether the mouse looks around, and only a viewport that is drawn in whether it has a GPU.
    QTimer::singleShot(0, this, [this] {
        holdMouseIfWanted();
        if (!isPaused()) {
            resumeClock();
        }
    });
    std::unique_ptr<GameView> view = editing_.createGameView();
    return view ? std::move(view) : kindOf(level).createGameView(session_.assets());
}

void Playtest::adoptEdits() {
    if (adoptedAssets_ != session_.assets().revision() || !(adopted_ == session_.level())) {
        adoptedAssets_ = session_.assets().revision();
        adopted_ = session_.level();
        play().runner().adopt(adopted_, session_.assets());
        if (onChange) {
            onChange();
        }
    }
}

void Playtest::draw(const Frame& frame) {
    if (whole_ == nullptr) {
        own_.draw(frame, display_, viewport_.hasGpu());
    } else if (frame.isShown()) {
        Frame all = frame;
        all.band.x = 0; // The player chooses its own quality, and each of its frames is a step of the game.
        drawWholeGame(all);
    }
}

void Playtest::drawWholeGame(const Frame& frame) {
    const Path before = whole_->levelFile();
    whole_->draw(frame);
    if (shown_ != &own_ && (whole_->levelFile() != before || whole_->shell().isFinished())) {
        shown_ = &own_;
        onLeaving({});
    }
    // The editing views must not be left with a game that is gone.
    if (session_.overlay().game != &play().game()) {
        session_.changeOverlay([&](Overlay& overlay) { overlay.game = &play().game(); });
    }
}

void Playtest::holdMouseIfWanted() {
    viewportDevices_.holdPointer(!isPaused() && play().wantsPointerHeld() && viewport_.hasFocus());
}

// With a GPU, every turn draws a frame. The timer is a little quicker than the screen, which then sets the pace.
// Without one, only ticks are drawn, and the timer looks for them twice as often as they come.
void Playtest::resumeClock() {
    const double screenRate = std::max<double>(viewport_.screen()->refreshRate(), ticksPerSecond);
    timer_.start(
        static_cast<int>(1000 / (viewport_.hasGpu() || whole_ != nullptr ? screenRate : 2.0 * ticksPerSecond)));
    advancedAt_ = clock_.nsecsElapsed();
}

void Playtest::advance() {
    const qint64 now = clock_.nsecsElapsed();
    const double seconds = static_cast<double>(now - advancedAt_) / 1e9;
    advancedAt_ = now;
    if (whole_ != nullptr) {
        whole_->setGamepads(viewport_.hasFocus() ? devices_.gamepad().read() : Gamepads());
        whole_->addSeconds(seconds * speed_);
        // It is taken as a level starts or a menu closes, and else only by a click.
        if (whole_->wantsPointerHeld() != wantedPointer_) {
            wantedPointer_ = whole_->wantsPointerHeld();
            holdMouseIfWanted();
        }
        show();
        return;
    }
    play().input().setGamepads(viewport_.hasFocus() ? devices_.gamepad().read() : Gamepads());
    const int ticks = viewport_.isVisible() ? play().advance(seconds * speed_) : 0;
    devices_.audio().topUp(play().mixer());
    if (const GameEvent* departure = own_.departure();
        departure != nullptr && own_.isSandbox() && departure->destination != pinned_) {
        pinned_ = departure->destination;
        onLeaving(pinned_);
    }
    if (isPaused()) { // The bot or the replay has ended.
        setPaused(true);
    } else if (ticks > 0) {
        show();
    } else if (viewport_.hasGpu()) {
        viewport_.redraw();
    }
}

void Playtest::show() {
    if (play().isOver()) {
        freeMouse();
    }
    viewport_.redraw();
    // The overlay points at the game, which a rewind replaces.
    if (isPaused() || viewport_.hasGpu() || sinceShared_.elapsed() >= slowFollowing ||
        session_.overlay().game != &play().game()) {
        sinceShared_.restart();
        session_.changeOverlay([&](Overlay& overlay) { overlay.game = &play().game(); });
    }
    if (onChange) {
        onChange();
    }
}

void Playtest::setPaused(bool paused) {
    own_.setPaused(paused);
    if (whole_ != nullptr) {
        whole_->shell().hold(paused);
        play().input().release();
    }
    if (paused) {
        timer_.stop();
    } else {
        resumeClock();
        viewport_.setFocus();
    }
    holdMouseIfWanted();
    show();
}

void Playtest::stepOnce() {
    if (!isPaused()) {
        setPaused(true);
    }
    if (runner().tick() < runner().length()) {
        play().runner().seek(runner().tick() + 1);
    } else {
        play().step();
    }
    show();
}

void Playtest::seek(int tick) {
    play().runner().seek(tick);
    if (whole_ != nullptr) {
        whole_->shell().noteRewind();
    }
    if (play().driver().bot || play().driver().partner) {
        play().setDriver(freshDriver()); // The bot's plans were for another moment.
    }
    setPaused(true);
}

void Playtest::setCheats(Cheats cheats) {
    // What turns behind a title has cheats of its own.
    if (!play().isBackdrop()) {
        play().runner().setCheats(cheats);
    }
    show();
}

void Playtest::setCounter(const std::string& name, int value) {
    play().runner().setCounter(name, value);
    show();
}

Playtest::Driver Playtest::freshDriver() const {
    return {play().driver().bot ? session_.editor().createBot() : nullptr, play().driver().inputs,
            play().driver().secondInputs, play().driver().partner ? session_.editor().createPartner() : nullptr};
}

void Playtest::takeOver() {
    play().setDriver({.partner = freshDriver().partner});
    setPaused(false);
}

bool Playtest::isEditorsKey(const QEvent& event) const {
    if (event.type() != QEvent::ShortcutOverride && event.type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = static_cast<const QKeyEvent&>(event);
    const bool isCommand = key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    return (isPaused() && isCommand) || (isPlayShortcut && isPlayShortcut(key.keyCombination()));
}

bool Playtest::handle(QEvent& event) {
    if (event.type() == QEvent::MouseButtonPress) {
        const bool heldMouse = holdsMouse();
        if (isPaused()) {
            setPaused(false);
            return true;
        }
        holdMouseIfWanted();
        if (holdsMouse() != heldMouse) {
            return true; // The click that takes the mouse is not a shot.
        }
    }
    return !isEditorsKey(event) && viewportDevices_.handle(event);
}

Message Playtest::status() const {
    const bool hasBot = play().driver().bot != nullptr;
    if (runner().game().outcome() == Outcome::Won) {
        return hasBot ? Message::tr("The bot won") : Message::tr("Won");
    }
    if (runner().game().outcome() == Outcome::Lost) {
        return hasBot ? Message::tr("The bot lost a fight") : Message::tr("Lost: drag back to try again");
    }
    if (play().hasBotGivenUp()) {
        return Message::tr("The bot sees no way on");
    }
    if (isPaused()) {
        return Message::tr("Paused");
    }
    if (play().isBackdrop()) {
        return Message::tr("Title screen");
    }
    if (isWatching()) {
        return hasBot ? Message::tr("The bot is playing") : Message::tr("Replay");
    }
    return runner().isMarked() ? Message::tr("Edited or cheated: no replay") : Message::tr("Recording");
}

} // namespace diorama
