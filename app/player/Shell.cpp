#include "app/player/Shell.h"

#include "engine/core/Hash.h"
#include "io/level/ReplayFile.h"

#include <algorithm>

namespace diorama {
namespace {

/// Long enough that a player who is still firing does not choose something unseen.
constexpr double pauseAfterEnd = 1.2;
constexpr double autosaveInterval = 5;

Saves::Access accessFor(const Launch& launch) {
    if (launch.still) {
        return Saves::Access::None;
    }
    return launch.replay ? Saves::Access::Options : Saves::Access::All;
}

} // namespace

Shell::Shell(Platform& platform, PackedGame& game, Launch launch)
    : platform_(platform), game_(game), info_(game.info()), launch_(std::move(launch)), devices_(platform),
      saves_(platform, game, accessFor(launch_), [this](const Message& message) { notify(message); }),
      options_(saves_.readOptions()), loader_(game, saves_), session_(loader_, game.assets(), saves_.readProgress()),
      optionsMenu_(menus_, options_, info_.translator(), [this] { saveOptions(); }),
      gameMenus_(menus_, optionsMenu_, info_, session_, saves_, *this, platform.canQuit()),
      screen_(info_, session_, menus_, launch_.still), frame_(platform.frame()) {
    menus_.feedback = [this](bool chosen) {
        const GameEvent click{std::string(chosen ? menuChooseSound : menuMoveSound)};
        session_.mixer().play({&click, 1});
    };
    session_.onProgress = [this] { saves_.writeProgress(session_.campaign()); };
    session_.setBackdropMusic(info_.titleMusic);

    applyOptions();
    if (launch_.level.empty()) {
        load(info_.titleLevel, Purpose::Title);
    } else {
        load(launch_.level, Purpose::Trial);
    }
}

std::string Shell::screen() const {
    if (loading_) {
        return "loading";
    }
    return menus_.empty() ? "playing " + session_.path() : menus_.top().name;
}

void Shell::update(const Frame& frame) {
    constexpr double longestFrame = 0.25;
    const double elapsed = launch_.still ? 0 : std::min(frame.seconds - frame_.seconds, longestFrame);
    frame_ = frame;
    readDevices();
    if (!loading_) {
        advance(elapsed);
    } else if (loader_.proceed(platform_)) {
        enterLoadedLevel();
    }
    platform_.topUpAudio(session_.mixer());
    draw();

    const bool holdsPointer = !loading_ && !finished_ && !launch_.still && session_.wantsPointerHeld();
    devices_.holdPointer(holdsPointer);
    session_.input().setPointerHeld(holdsPointer);
    if (launch_.logScreens && loggedScreen_ != screen()) {
        loggedScreen_ = screen();
        platform_.log("screen: " + loggedScreen_);
    }
}

void Shell::load(const std::string& level, Purpose purpose) {
    saveSandbox();
    loading_ = Loading{level, purpose};
    loader_.begin(level);
    menus_.clear();
    session_.leave();
}

void Shell::restart() {
    const StartConditions start = session_.start();
    play(std::string(session_.path()));
    loading_->start = start;
}

void Shell::returnToCheckpoint() {
    session_.returnToCheckpoint();
    secondsSinceEnd_ = 0;
    menus_.clear();
}

void Shell::enterLoadedLevel() {
    const Loading loaded = *loading_;
    PlaySession::Mode mode = PlaySession::Mode::Backdrop;
    if (loaded.purpose == Purpose::Play) {
        mode = PlaySession::Mode::Campaign;
    } else if (loaded.purpose == Purpose::Trial) {
        mode = PlaySession::Mode::Trial;
    }
    const StartConditions start =
        launch_.replay ? launch_.replay->start : loaded.start.value_or(session_.arrivalAt(loaded.level));
    if (const Result<> entered = session_.enter(loaded.level, mode, start); !entered) {
        stopFor(entered.error());
        return;
    }
    loading_.reset();
    session_.runner().forgoKeyframes();
    if (launch_.replay) {
        session_.setDriver({nullptr, launch_.replay->inputs, launch_.replay->secondInputs});
    }
    screen_.beginLevel(!launch_.replay);
    secondsSinceEnd_ = 0;
    loggedStops_ = 0;
    if (loaded.purpose == Purpose::Title) {
        gameMenus_.openTitle();
    } else if (loaded.purpose == Purpose::Ending) {
        gameMenus_.openEnding();
    } else if (loaded.lostFocus) {
        pause();
    }
}

void Shell::readDevices() {
    for (const DeviceEvent& event : devices_.poll()) {
        handle(event);
    }
    session_.input().setGamepads(devices_.gamepads());
    if (!menus_.empty()) {
        session_.input().ignoreHeldButtons();
    }
    menus_.update(merged(devices_.gamepads()), frame_);
    options_.fullScreen = devices_.takeFullScreenChange().value_or(options_.fullScreen);
}

void Shell::handle(const DeviceEvent& event) {
    using Type = DeviceEvent::Type;
    const Key key = event.type == Type::KeyDown ? static_cast<Key>(event.code) : Key::None;
    session_.input().noteDevice(event);
    if (event.type == Type::Quit || (launch_.replay && key == Key::Escape)) {
        quit();
    } else if (key == Key::F11) {
        options_.fullScreen = !platform_.isFullScreen();
        saveOptions();
    } else if (loading_) {
        loading_->lostFocus = loading_->lostFocus || event.type == Type::FocusLost;
    } else if (!menus_.empty()) {
        if (!optionsMenu_.capture(event)) {
            menus_.handle(event, frame_);
        }
    } else {
        const bool touchedPause = session_.input().handle(event, frame_);
        if (touchedPause || key == Key::Escape || event.type == Type::FocusLost) {
            pause();
        }
    }
}

void Shell::pause() {
    session_.input().release();
    if (launch_.replay || launch_.still) {
        return;
    }
    saveSandbox();
    if (session_.isOver()) {
        gameMenus_.openOutcome();
    } else {
        session_.setPaused(true);
        gameMenus_.openPause();
    }
}

void Shell::advance(double seconds) {
    if (launch_.replay && (!session_.driver().drives() || session_.isOver() || !session_.destination().empty())) {
        finished_ = true;
        return;
    }
    if (menus_.empty()) {
        session_.setPaused(false);
    }
    session_.advance(seconds);
    screen_.advance(seconds);
    logStoppedRules();
    if (launch_.replay) {
        return;
    }
    secondsSinceSave_ += seconds;
    secondsSinceEnd_ += session_.isOver() ? seconds : 0;
    if (secondsSinceSave_ > autosaveInterval) {
        saveSandbox();
    }
    if (!session_.destination().empty()) {
        depart();
    } else if (secondsSinceEnd_ > pauseAfterEnd && menus_.empty()) {
        pause();
    }
}

void Shell::depart() {
    const Result<std::string> level = game_.findLevel(session_.destination());
    if (!level) {
        notify(level.error().cause);
    }
    const bool endsGame = level && *level == info_.worldMap && session_.campaign().isEndingDue();
    if (session_.isOver() && (!level || endsGame)) {
        continueGame();
        return;
    }
    const std::string entrance = session_.destinationEntrance();
    play(level.value_or(session_.path()));
    loading_->start = session_.arrivalAt(loading_->level);
    loading_->start->entrance = entrance;
}

void Shell::logStoppedRules() {
    const RuleLog& log = session_.runner().ruleLog();
    loggedStops_ = std::min(loggedStops_, log.stopCount()); // A checkpoint may have taken some back.
    while (loggedStops_ < log.stopCount()) {
        platform_.log(session_.path() + ": " + log.stops()[loggedStops_].text());
        ++loggedStops_;
    }
}

void Shell::draw() {
    for (const std::string& notice : notices_) {
        screen_.notify(notice);
    }
    notices_.clear();
    if (loading_) {
        const bool isLevel = loading_->purpose == Purpose::Play || loading_->purpose == Purpose::Trial;
        screen_.drawLoading(frame_, isLevel ? info_.nameOf(loading_->level) : info_.title, loader_.progress());
    } else {
        screen_.drawLevel(frame_);
    }
    if (const std::optional<Error> failure = takeGraphicsFailure()) {
        stopFor(*failure);
    }
}

void Shell::applyOptions() {
    const auto loudness = [](int step) { return static_cast<float>(step * step) / (Options::steps * Options::steps); };
    session_.mixer().setVolumes(loudness(options_.effectsVolume), loudness(options_.musicVolume));
    session_.input().configure(options_.bindings, options_.secondBindings, options_.mouseFactor());
    screen_.setOptions(options_);
    devices_.setFullScreen(options_.fullScreen);
}

void Shell::saveOptions() {
    applyOptions();
    saves_.writeOptions(options_);
}

void Shell::saveSandbox() {
    secondsSinceSave_ = 0;
    if (session_.hasLevel() && session_.isSandbox() && !session_.isBackdrop()) {
        saves_.writeSandbox(session_.path(), session_.game());
        session_.carryCounters();
    }
}

void Shell::notify(const Message& message) {
    notices_.push_back(message.text(info_.translator()));
    platform_.log(notices_.back());
}

void Shell::stopFor(const Error& error) {
    failure_ = error;
    devices_.setFullScreen(false); // It would cover the message.
    quit();
}

void Shell::quit() {
    saveSandbox();
    finished_ = true;
}

void Shell::continueGame() {
    if (session_.campaign().isEndingDue()) {
        session_.markEndingShown();
        load(info_.titleLevel, Purpose::Ending);
    } else {
        play(session_.campaign().current());
    }
}

void Shell::saveReplay() {
    const Replay replay = signedFor(session_.runner().replay(), session_.level(), session_.path());
    const std::string name = safeFileName(info_.nameOf(replay.level)) + " " + toHex(replay.result.state).substr(0, 6) +
                             std::string(replayEnding);
    const Result<std::string> place = platform_.exportFile(name, writeReplay(replay));
    notify(place ? menuText(MenuText::ReplaySaved).arg(*place)
                 : menuText(MenuText::NotSaved).arg(place.error().text()));
}

} // namespace diorama
