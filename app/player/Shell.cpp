#include "app/player/Shell.h"

#include "engine/core/Hash.h"
#include "io/level/ReplayFile.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr const char* optionsFile = "options.json";
constexpr const char* progressFile = "progress.json";
constexpr double loadingSlice = 0.03;
constexpr double fadeIn = 0.35;
constexpr double bannerSeconds = 2.5;
constexpr double hintSeconds = 6;
/// Long enough that a player who is still firing does not choose something unseen.
constexpr double pauseAfterEnd = 1.2;
constexpr double autosaveInterval = 5;

} // namespace

Shell::Shell(Platform& platform, PackedGame& game, Launch launch)
    : platform_(platform), game_(game), info_(game.info()), launch_(std::move(launch)),
      saves_(platform, [this](const Message& message) { tell(message); }),
      campaign_(info_, info_.pinnedOn(game.readLevel(info_.worldMap).value_or(Level()))), mixer_(game.assets()),
      optionsMenu_(menus_, options_, info_.translator(),
                   [this] {
                       applyOptions();
                       saves_.write(optionsFile, options_.toSave());
                   }),
      painter_(info_.accent), frame_(platform.frame()) {
    menus_.feedback = [this](bool chosen) {
        const GameEvent click{std::string(chosen ? menuChooseSound : menuMoveSound)};
        mixer_.play({&click, 1});
    };
    if (!launch_.still) {
        options_ = Options::from(saves_.read(optionsFile));
        campaign_.restore(saves_.read(progressFile));
    }
    applyOptions();
    load(launch_.level.empty() ? info_.titleLevel : launch_.level,
         launch_.level.empty() ? Purpose::Title : Purpose::Play);
}

std::string Shell::screen() const {
    if (loading_ || !stage_) {
        return "loading";
    }
    return menus_.empty() ? "playing " + stage_->path() : menus_.top().name;
}

bool Shell::isPlaying() const {
    return stage_ && purpose_ == Purpose::Play && (menus_.empty() || stage_->isOver());
}

void Shell::update(const Frame& frame) {
    const double before = frame_.seconds;
    frame_ = frame;
    const double elapsed = launch_.still ? 0 : std::min(frame_.seconds - before, 0.25);
    for (const DeviceEvent& event : platform_.takeEvents()) {
        handle(event);
    }
    const Gamepad pad = platform_.gamepad();
    staleButtons_ = menus_.empty() ? staleButtons_ & pad.buttons : pad.buttons;
    menus_.update(pad, frame_);
    if (const bool start = pad.has(Gamepad::Button::Start); !std::exchange(startWasDown_, start) && start) {
        handle({DeviceEvent::Type::KeyDown, static_cast<int>(Key::Escape)});
    }
    // The system or the browser can leave full screen too.
    if (const bool full = platform_.isFullScreen(); std::exchange(wasFullScreen_, full) != full) {
        options_.fullScreen = full;
    }

    if (loading_) {
        continueLoading();
    } else if (stage_) {
        advance(elapsed, pad);
    }
    noticeLeft_ -= loading_ ? 0 : elapsed;
    const bool holds = isPlaying() && !stage_->isOver() && stage_->view()->capturesMouse() && !usesTouch_ &&
                       !launch_.replay && !launch_.still;
    if (std::exchange(holdsPointer_, holds) != holds) {
        platform_.holdPointer(holds);
    }
    platform_.topUpAudio(mixer_);
    draw();
    if (launch_.logScreens && std::exchange(loggedScreen_, screen()) != screen()) {
        platform_.log("screen: " + loggedScreen_);
    }
}

void Shell::load(const std::string& level, Purpose purpose) {
    loading_ = Loading{level, purpose, game_.needsOf(level)};
    saveSculpture();
    menus_.clear();
    stage_.reset();
    mixer_.follow({});
}

void Shell::continueLoading() {
    Loading& loading = *loading_;
    // The bar is drawn once before the work starts, and once, full, before the level is built.
    if (!std::exchange(loading.isShown, true) && !launch_.still) {
        return;
    }
    if (loading.done == loading.needs.size()) {
        if (const Result<> raised = raiseCurtain(*std::exchange(loading_, std::nullopt)); !raised) {
            failure_ = raised.error();
            finished_ = true;
        }
        return;
    }
    const double until = platform_.frame().seconds + loadingSlice;
    while (loading.done < loading.needs.size() && platform_.frame().seconds < until) {
        game_.load(loading.needs[loading.done++]);
    }
}

Result<> Shell::raiseCurtain(const Loading& loaded) {
    DIORAMA_TRY(level, game_.readLevel(loaded.level));
    const bool isMap = loaded.purpose == Purpose::Play && loaded.level == info_.worldMap;
    StartConditions start;
    if (launch_.replay) {
        start = launch_.replay->start;
    } else if (!launch_.still) {
        level = saves_.withSculpture(level, loaded.level);
        if (isMap) {
            start.loadout.set("finished", campaign_.finished());
        }
    }
    stage_ = std::make_unique<Stage>(loaded.level, level, game_.assets(), start, isMap ? mapView_ : nullptr);
    mapView_ = isMap ? stage_->view() : mapView_;
    purpose_ = loaded.purpose;
    age_ = launch_.still ? hintSeconds : 0;
    sinceEnd_ = 0;
    resume();
    if (purpose_ == Purpose::Play) {
        // To try a level by its name is not to have reached it.
        if (std::exchange(launch_.level, {}).empty()) {
            campaign_.enter(loaded.level);
            saveProgress();
        }
        if (loaded.lostFocus) {
            pause();
        }
    } else {
        stage_->runner().setCheats({.invulnerable = true, .frozenEnemies = true});
        menus_.push(purpose_ == Purpose::Title ? titleMenu() : endingMenu());
    }
    return {};
}

void Shell::handle(const DeviceEvent& event) {
    using Type = DeviceEvent::Type;
    const Key key = event.type == Type::KeyDown ? static_cast<Key>(event.code) : Key::None;
    usesTouch_ = event.type == Type::TouchDown || (usesTouch_ && key == Key::None && event.type != Type::ButtonDown);
    if (event.type == Type::Quit || (launch_.replay && key == Key::Escape)) {
        quit();
    } else if (key == Key::F11) {
        options_.fullScreen = !platform_.isFullScreen();
        applyOptions();
        saves_.write(optionsFile, options_.toSave());
    } else if (loading_) {
        loading_->lostFocus = loading_->lostFocus || event.type == Type::FocusLost;
    } else if (!menus_.empty()) {
        if (!optionsMenu_.capture(event)) {
            menus_.handle(event, frame_);
        }
    } else if (key == Key::Escape || event.type == Type::FocusLost || touch_.handle(event, frame_)) {
        pause();
    } else {
        input_.handle(event, options_);
    }
}

Controls Shell::takeControls(const Gamepad& pad) {
    Controls controls;
    if (purpose_ != Purpose::Play) {
        constexpr float drift = 0.1F;
        controls.lookStick.x = drift;
    } else if (!stage_->isOver() && !launch_.replay) {
        controls = input_.take();
        if (holdsPointer_) {
            controls.pointer.reset();
        }
        if (usesTouch_) {
            touch_.addTo(controls, frame_, options_.mouseFactor());
        }
        Gamepad{static_cast<std::uint16_t>(pad.buttons & ~staleButtons_), pad.leftStick, pad.rightStick}.addTo(
            controls);
    }
    return controls;
}

void Shell::advance(double seconds, const Gamepad& pad) {
    Soundscape soundscape = stage_->game().soundscape();
    if (!isPlaying()) {
        soundscape.loops.clear();
    }
    if (purpose_ != Purpose::Play && !info_.titleMusic.empty()) {
        soundscape.music = info_.titleMusic;
    }
    mixer_.follow(soundscape);
    if (purpose_ == Purpose::Play && !isPlaying()) {
        return;
    }
    age_ += seconds;
    for (int due = stage_->ticksDue(seconds); due > 0 && !finished_ && stage_->destination().empty(); --due) {
        Input input = stage_->view()->interpret(takeControls(pad), stage_->game());
        if (launch_.replay) {
            const auto tick = static_cast<std::size_t>(stage_->runner().tick());
            if (tick >= launch_.replay->inputs.size() || stage_->isOver()) {
                finished_ = true;
                return;
            }
            input = launch_.replay->inputs[tick];
        }
        const std::span<const GameEvent> events = stage_->step(input);
        mixer_.play(purpose_ == Purpose::Play ? events : events.first(0));
    }
    if (launch_.replay) {
        finished_ = finished_ || !stage_->destination().empty();
    } else if (purpose_ == Purpose::Play) {
        sinceSave_ += seconds;
        if (stage_->isOver() && sinceEnd_ == 0 && stage_->game().outcome() == Outcome::Won) {
            finishLevel();
        }
        sinceEnd_ += stage_->isOver() ? std::max(seconds, 1e-6) : 0;
        noticeOutcome();
    }
}

void Shell::noticeOutcome() {
    if (sinceSave_ > autosaveInterval) {
        saveSculpture();
    }
    if (const std::string chosen = stage_->destination(); !chosen.empty()) {
        const Result<std::string> level = game_.findLevel(chosen);
        if (!level) {
            tell(level.error().cause);
        }
        load(level.value_or(stage_->path()), Purpose::Play);
    } else if (sinceEnd_ > pauseAfterEnd && menus_.empty()) {
        menus_.push(outcomeMenu());
    }
}

void Shell::draw() {
    const bool isFast = options_.quality == Options::Quality::Fast ||
                        (options_.quality == Options::Quality::Automatic && softwareGl_ && !launch_.still);
    frame_.quality = isFast ? Frame::Quality::Fast : Frame::Quality::Full;
    display_.backdrop = purpose_ != Purpose::Play;
    const auto drawGame = [&](const Frame& frame) { stage_->view()->draw(stage_->game(), frame, display_); };
    painter_.begin(frame_);
    if (!stage_) {
        if (loading_) {
            const bool isPlay = loading_->purpose == Purpose::Play;
            painter_.loading(isPlay ? info_.nameOf(loading_->level) : info_.title, say(Say::Loading),
                             static_cast<float>(loading_->done + 1) / static_cast<float>(loading_->needs.size() + 1));
        }
    } else if (menus_.empty() || menus_.top().style != MenuPage::Style::Panel || purpose_ == Purpose::Ending) {
        drawGame(frame_);
        frosted_.forget();
    } else {
        frosted_.draw(frame_, drawGame);
        painter_.darken(0.35F);
    }
    if (!menus_.empty()) {
        painter_.menu(menus_.top());
    } else if (stage_ && !stage_->isOver()) {
        drawOverPlay();
    }
    painter_.darken(isPlaying() || (stage_ && display_.backdrop) ? static_cast<float>(1 - age_ / fadeIn) : 0);
    if (noticeLeft_ > 0) {
        painter_.notice(notice_, static_cast<float>(noticeLeft_) * 3);
    }
    painter_.finish();
}

void Shell::drawOverPlay() {
    const auto opacityUntil = [&](double end) { return std::min(1.0F, static_cast<float>(end - age_) * 3); };
    if (age_ < bannerSeconds && !isOnMap()) {
        painter_.banner(info_.nameOf(stage_->path()), opacityUntil(bannerSeconds));
    }
    if (const std::string hint = age_ < hintSeconds && !launch_.replay ? advice() : ""; !hint.empty()) {
        painter_.hint(hint, opacityUntil(hintSeconds), stage_->isToy());
    }
    if (usesTouch_) {
        touch_.draw(painter_.sketch(), frame_);
    }
}

void Shell::applyOptions() {
    const auto loudness = [](int step) { return static_cast<float>(step * step) / (Options::steps * Options::steps); };
    mixer_.setVolumes(loudness(options_.effectsVolume), loudness(options_.musicVolume));
    display_ = options_.display();
    display_.translator = info_.translator();
    frosted_.forget();
    if (options_.fullScreen != platform_.isFullScreen()) {
        platform_.setFullScreen(options_.fullScreen);
    }
}

void Shell::saveSculpture() {
    sinceSave_ = 0;
    if (stage_ && purpose_ == Purpose::Play && !launch_.replay) {
        if (const Level* level = stage_->takeSculpture()) {
            saves_.writeSculpture(*level, stage_->path());
        }
    }
}

void Shell::saveProgress() {
    if (!launch_.replay && !launch_.still) {
        saves_.write(progressFile, campaign_.toSave());
    }
}

void Shell::tell(const Message& message) {
    constexpr double readingTime = 8;
    const std::string text = message.text(info_.translator());
    platform_.log(text);
    notice_ = noticeLeft_ > 0 && notice_.find(text) == std::string::npos ? notice_ + "\n" + text : text;
    noticeLeft_ = readingTime;
}

void Shell::quit() {
    saveSculpture();
    finished_ = true;
}

void Shell::pause() {
    input_.release();
    if (stage_ && !launch_.replay && !launch_.still) {
        saveSculpture();
        menus_.push(stage_->isOver() ? outcomeMenu() : pauseMenu());
    }
}

void Shell::resume() {
    menus_.clear();
    input_.release();
    touch_.reset(stage_->isToy() ? TouchControls::Layout::Pointing : TouchControls::Layout::Stick);
}

void Shell::finishLevel() {
    campaign_.finish(stage_->path());
    saveProgress();
}

void Shell::goOn() {
    if (campaign_.takeEnding()) {
        saveProgress();
        load(info_.titleLevel, Purpose::Ending);
    } else {
        load(campaign_.current(), Purpose::Play);
    }
}

void Shell::saveReplay() {
    const Replay replay = stage_->replay();
    const std::string name = safeFileName(info_.nameOf(replay.level)) + " " + toHex(replay.result.state).substr(0, 6) +
                             std::string(replayEnding);
    const Result<std::string> place = platform_.handOver(name, writeReplay(replay));
    tell(place ? menuText(Say::ReplaySaved).arg(*place) : menuText(Say::NotSaved).arg(place.error().text()));
}

} // namespace diorama
