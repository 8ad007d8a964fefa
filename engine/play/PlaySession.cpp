#include "engine/play/PlaySession.h"

#include "engine/core/Text.h"
#include "engine/menus/MenuPainter.h"
#include "engine/play/Dialogue.h"
#include "engine/play/GameHost.h"
#include "engine/render/Offscreen.h"

namespace diorama {

PlaySession::PlaySession(LevelSource& levels, Assets& assets, Campaign campaign)
    : levels_(levels), assets_(assets), campaign_(std::move(campaign)), mixer_(assets) {}

void PlaySession::reportProgress() const {
    if (onProgress) {
        onProgress();
    }
}

void PlaySession::changeCampaign(const std::function<void(Campaign&)>& change) {
    change(campaign_);
    reportProgress();
}

void PlaySession::finishLevel() {
    campaign_.finish(path(), game(), departure());
    reportProgress();
}

void PlaySession::carryCounters() {
    if (campaign_.takeCounters(game().counters())) {
        reportProgress();
    }
}

void PlaySession::returnToCheckpoint() {
    runner().seek(*runner().checkpoint());
    input_.release();
}

Result<> PlaySession::enter(const std::string& path, Mode mode, StartConditions start, const Bookmarks& bookmarks) {
    leave();
    const StartConditions given = start;
    const bool isWorldMap = mode != Mode::Backdrop && path == campaign_.worldMap();
    if (isWorldMap && !start.loadout.contains("finished")) {
        start.loadout = campaign_.pinStates();
    }
    if (!bookmarks.present.isNull()) {
        start.state = bookmarks.present;
        start.returns = false;
    }
    DIORAMA_TRY(opened, levels_.open(path, start));
    current_ = std::make_unique<CurrentLevel>(CurrentLevel{path, std::move(opened.level), mode, opened.isSandbox,
                                                           opened.mostPlayers, given,
                                                           Runner(std::move(opened.game), std::move(start))});
    current_->earlierCheckpoint = bookmarks.checkpoint;
    if (isWorldMap) {
        current_->view = worldMapView_;
    }
    paused_ = false;
    input_.release();
    input_.touch().setLayout(isSandbox() ? TouchControls::Layout::Pointing : TouchControls::Layout::Stick);
    if (mode == Mode::Backdrop) {
        runner().setCheats({.invulnerable = true, .frozenEnemies = true});
    } else if (mode == Mode::Campaign) {
        campaign_.enter(path, given.entrance);
        campaign_.takeCounters(given.counters);
        reportProgress();
    }
    return {};
}

void PlaySession::leave() {
    current_.reset();
    input_.answers().offer({});
    mixer_.follow({});
}

void PlaySession::dropGraphics() {
    worldMapView_.reset();
    if (current_) {
        current_->view.reset();
        current_->speechPainter.reset();
    }
}

void PlaySession::setPaused(bool paused) {
    if (paused_ && !paused) {
        input_.forgetGathered();
        input_.answers().forgetPick();
        current_->botGaveUpAt.reset();
    }
    paused_ = paused;
}

int PlaySession::advance(double seconds) {
    followSound();
    if (paused_ || !current_->view) {
        return 0;
    }
    const int due = clock_.advance(seconds);
    int done = 0;
    bool departs = false;
    while (done < due && !paused_ && !departs) {
        departs = tick();
        ++done;
    }
    return done;
}

void PlaySession::step() {
    if (current_->view) {
        tick();
    }
}

Inputs PlaySession::takeInputs() {
    CurrentLevel& current = *current_;
    Controls gathered;
    input_.setPlayers(current.driver.partner ? 1 : game().playerCount(),
                      current.driver.partner ? 1 : current.mostPlayers);
    Input second;
    if (current.mostPlayers > 1 && !isBackdrop()) {
        second = current.view->interpretSecond(input_.peekSecond(), game());
    }
    if (isBackdrop()) {
        constexpr float slowTurn = 0.1F;
        gathered.lookStick.x = slowTurn;
    } else {
        gathered = input_.take(frame_, controls().looks);
    }
    // The view has the controls whoever plays, since some only move its camera.
    Input played = current.view->interpret(gathered, game());
    played.answer = static_cast<std::uint8_t>(input_.answers().take());
    const auto now = static_cast<std::size_t>(runner().tick());
    if (isOver()) {
        return {};
    }
    if (now < current.driver.inputs.size()) {
        const std::vector<Input>& others = current.driver.secondInputs;
        return {current.driver.inputs[now], now < others.size() ? others[now] : Input()};
    }
    current.hasNewInputs = true;
    return {current.driver.bot ? current.driver.bot->next(game()) : played,
            current.driver.partner ? current.driver.partner->next(game()) : second};
}

bool PlaySession::tick() {
    const bool wasOver = isOver();
    const std::span<const GameEvent> events = runner().step(takeInputs());
    current_->view->notice(events, game());
    if (isBackdrop()) {
        return false;
    }
    if (!events.empty()) {
        followSound();
        mixer_.play(events);
    }
    bool departs = false;
    for (const GameEvent& event : events) {
        departs = departs || event.type == GameEvent::Type::Departure;
        if (event.type == GameEvent::Type::Checkpoint && !isOver()) {
            current_->checkpoint = game().save();
        }
    }
    if (!isOver()) {
        endDrivingIfDone();
    } else if (!wasOver && game().outcome() == Outcome::Won) {
        finishLevel();
    }
    return departs;
}

void PlaySession::endDrivingIfDone() {
    Driver& driver = current_->driver;
    const bool botGaveUp = driver.bot && driver.bot->hasGivenUp();
    if (botGaveUp) {
        current_->botGaveUpAt = runner().tick();
    }
    if (botGaveUp || static_cast<std::size_t>(runner().tick()) == driver.inputs.size()) {
        driver = {.partner = std::move(driver.partner)};
        paused_ = true;
    }
}

void PlaySession::followSound() {
    Soundscape soundscape = game().soundscape();
    if (paused_ || isBackdrop()) {
        soundscape.loops.clear();
        soundscape.sources.clear();
    }
    if (isBackdrop() && !backdropMusic_.empty()) {
        soundscape.music = backdropMusic_;
    }
    if (!storyMusic_.empty()) {
        soundscape.music = storyMusic_;
    }
    mixer_.follow(soundscape);
}

void PlaySession::draw(const Frame& frame, DisplayOptions display, bool blends) {
    if (!current_->view) {
        current_->view = levels_.createView(level());
        if (isOnWorldMap()) {
            worldMapView_ = current_->view;
        }
    }
    frame_ = frame;
    frame_.tickBlend = blends && !paused_ && !isOver() ? clock_.blend() : 1;
    display.backdrop = isBackdrop();
    display.usesTouch = input_.usesTouch();
    display.record = campaign_.recordOf(path());
    current_->view->draw(game(), frame_, display);
    input_.touch().setScheme(controls());
    drawDialogue(display);
}

Image PlaySession::snapshot(glm::ivec2 size) {
    return drawOffscreen(size, [&](const Frame& frame) {
        frame.clear(Colour::rgb(0));
        if (current_->view) {
            current_->view->draw(game(), frame, {.widescreen = true, .backdrop = true});
        }
    });
}

void PlaySession::drawDialogue(const DisplayOptions& display) {
    const Speaking speech = isBackdrop() ? Speaking() : dialogueOf(game(), display.translator, assets_);
    if (speech.empty()) {
        input_.answers().offer({});
        return;
    }
    // It stands between the thumbs, or on an upright screen above them.
    glm::vec2 taken(0, controls().covered.y);
    if (display.usesTouch) {
        const int axis = frame_.aspect() < 1 ? 1 : 0;
        taken[axis] += TouchControls::reachOn(frame_)[axis];
    }
    const SpeechLayout layout(speech, frame_, *display.style.typeface, taken);
    std::vector<AnswerPicker::Area> areas;
    areas.reserve(layout.answers.size());
    for (const SpeechLayout::Answer& answer : layout.answers) {
        const glm::vec2 corner = layout.screen.area.corner + answer.box.corner * layout.screen.dot;
        areas.push_back({corner, corner + answer.box.size * layout.screen.dot});
    }
    input_.answers().offer(std::move(areas));
    if (!current_->speechPainter) {
        current_->speechPainter = std::make_shared<MenuPainter>();
    }
    MenuPainter& painter = *current_->speechPainter;
    painter.begin(frame_, display.style);
    painter.speech(speech, layout, driver().drives() ? -1 : input_.answers().highlighted());
    painter.finish();
}

bool PlaySession::wantsPointerHeld() const {
    const bool isPersonPlaying = !paused_ && !isOver() && !isBackdrop() && !driver().drives();
    return isPersonPlaying && !input_.usesTouch() && controls().looks;
}

} // namespace diorama
