#include "app/player/Shell.h"

#include "app/player/Keepsakes.h"

#include <algorithm>

namespace diorama {
namespace {

/// Long enough that a player who is still firing does not choose something unseen.
constexpr double pauseAfterEnd = 1.2;
constexpr double autosaveInterval = 3;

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
      options_(saves_.readOptions()), loader_(game, saves_),
      session_(loader_, game.assets(), launch_.progress ? *launch_.progress : saves_.readProgress()),
      optionsMenu_(menus_, options_, game, translator_, [this] { saveOptions(); }),
      gameMenus_(menus_, optionsMenu_, game, session_, saves_, *this, translator_, platform.canQuit()),
      screen_(platform, game, session_, menus_, options_, launch_.still), frame_(platform.frame()) {
    menus_.feedback = [this](bool chosen) {
        const GameEvent click{std::string(chosen ? menuChooseSound : menuMoveSound)};
        session_.mixer().play({&click, 1});
    };
    session_.onProgress = [this] { saves_.writeProgress(session_.campaign()); };
    screen_.onHelpSeen = [this](const std::string& topic) {
        options_.seenHelp.insert(topic);
        saves_.writeOptions(options_);
    };
    optionsMenu_.offersKeepingReplays = platform.canQuit();

    if (const std::shared_ptr<const Image> icon = pictureAt(info_.settings["icon"], game.assets())) {
        platform.setIcon(*icon);
    }
    applyOptions();
    if (launch_.level.empty()) {
        load(info_.titleLevel, Purpose::Title);
    } else {
        load(launch_.level, launch_.progress ? Purpose::Play : Purpose::Trial);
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
    frame_.hasLargeText = options_.hasLargeText;
    if (!platform_.hasGraphics()) {
        dropGraphics();
        return;
    }
    followOtherCopy();
    readDevices();
    if (!loading_) {
        advance(isHeld_ ? 0 : elapsed);
    } else if (loader_.proceed(platform_)) {
        enterLoadedLevel();
    }
    platform_.topUpAudio(session_.mixer());
    draw();

    const bool holdsPointer = !loading_ && !finished_ && !launch_.still && !isHeld_ && session_.wantsPointerHeld();
    devices_.holdPointer(holdsPointer);
    session_.input().setPointerHeld(holdsPointer);
    if (launch_.logScreens && loggedScreen_ != screen()) {
        loggedScreen_ = screen();
        platform_.log("screen: " + loggedScreen_);
    }
}

void Shell::dropGraphics() {
    if (loading_) {
        loading_->lostFocus = true;
    } else if (menus_.empty()) {
        pause();
    }
    session_.dropGraphics();
    screen_.dropGraphics();
    devices_.holdPointer(false);
}

// A game that is being played finds out as it saves. This goes to the title, which saves nothing, or two windows would
// send each other back and forth.
void Shell::followOtherCopy() {
    constexpr double checkInterval = 0.5;
    if (!menus_.empty() && frame_.seconds - savesCheckedAt_ > checkInterval) {
        savesCheckedAt_ = frame_.seconds;
        saves_.hasChangedElsewhere();
    }
    if (!saves_.areOutdated()) {
        return;
    }
    const bool isOnTitle = !loading_ && session_.isBackdrop();
    if (!isOnTitle) {
        showTitle(); // While the saves are still outdated, and so refuse the level that is left.
        notify(menuText(MenuText::PlayedElsewhere));
    }
    saves_.acceptChanges();
    const Properties before = session_.campaign().toSave();
    session_.replaceCampaign(saves_.readProgress());
    options_ = saves_.readOptions();
    options_.fullScreen = platform_.isFullScreen();
    applyOptions();
    if (isOnTitle && before != session_.campaign().toSave()) {
        menus_.clear();
        gameMenus_.openTitle();
    }
}

void Shell::load(const std::string& level, Purpose purpose) {
    autosave();
    keepReplay();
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
    if (session_.runner().checkpoint()) {
        keepReplay();
        session_.returnToCheckpoint();
        noteRewind();
    } else {
        resume(SavedGame::of(session_));
    }
}

void Shell::noteRewind() {
    secondsSinceEnd_ = 0;
    if (!session_.isBackdrop()) {
        menus_.clear();
    }
}

void Shell::noteGameChange(const Campaign& progress) {
    const bool havePinsChanged = progress.pinStates() != session_.campaign().pinStates();
    session_.changeCampaign([&](Campaign& campaign) { campaign = progress; });
    applyOptions();
    if (session_.isBackdrop() && session_.path() != info_.titleLevel) {
        showTitle();
    } else if (progress.plan().find(session_.path()) != session_.path()) {
        continueGame();
    } else if (session_.isOnWorldMap() && havePinsChanged) {
        play(info_.worldMap);
    } else if (!menus_.empty()) {
        reopenMenus();
    }
}

void Shell::reopenMenus() {
    const bool wasStory = menus_.top().style == MenuPage::Style::Story;
    menus_.clear();
    if (session_.isBackdrop()) {
        wasStory ? gameMenus_.openEnding() : gameMenus_.openTitle();
    } else {
        wasStory ? gameMenus_.openStory([] {}) : pause();
    }
}

void Shell::resume(const SavedGame& game) {
    play(game.level);
    loading_->start = game.start;
    loading_->bookmarks = game.bookmarks;
}

void Shell::saveGame(Saves::Slot slot) {
    autosave();
    SavedGame game = SavedGame::of(session_);
    game.campaign = session_.campaign().toSave();
    game.picture = std::make_shared<Image>(session_.snapshot(SavedGame::pictureSize));
    if (saves_.writeGame(slot, game)) {
        screen_.notify(menuText(MenuText::Saved).text(translator_), true);
        menus_.clear();
    }
}

void Shell::loadGame(Saves::Slot slot) {
    const SavedGame game = saves_.readGame(slot);
    if (game.level.empty()) {
        return;
    }
    // The level that is left has its last say first.
    resume(game);
    session_.changeCampaign([&](Campaign& campaign) { campaign.restore(game.campaign); });
    // An update may have taken the level away, and a world map is entered with the campaign as it was saved.
    if (session_.campaign().plan().find(game.level) != game.level || game.level == info_.worldMap) {
        play(session_.campaign().current());
    }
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
        launch_.replay ? launch_.replay->start : loaded.start.value_or(session_.campaign().arrivalAt(loaded.level));
    Result<> entered = session_.enter(loaded.level, mode, start, loaded.bookmarks);
    if (!entered && !loaded.bookmarks.present.isNull()) {
        platform_.log(entered.error().in(loaded.level).text());
        notify(menuText(MenuText::LevelHasChanged));
        entered = session_.enter(loaded.level, mode, start);
    }
    if (!entered) {
        stopFor(entered.error());
        return;
    }
    loading_.reset();
    if (launch_.logScreens && !loaded.bookmarks.present.isNull()) {
        platform_.log("resumed at tick " + std::to_string(session_.game().ticksPlayed()));
    }
    if (!launch_.rewinds) {
        session_.runner().forgoKeyframes();
    }
    if (mode == PlaySession::Mode::Campaign) {
        saves_.writeGame(Saves::Slot::Auto, session_.isSandbox() ? SavedGame() : SavedGame::of(session_));
    }
    if (launch_.replay) {
        session_.setDriver({nullptr, launch_.replay->inputs, launch_.replay->secondInputs});
    }
    for (const Replay& leg : launch_.walkthrough) {
        // A hub counts on from its last visit, whose state the start has.
        const bool isResumed = !loaded.bookmarks.present.isNull();
        const int played = isResumed ? session_.game().ticksPlayed() : 0;
        if (leg.level == loaded.level && leg.start == start && (leg.start.state.isNull() || !isResumed)) {
            const auto rest = [&](const std::vector<Input>& all) {
                return std::vector<Input>(all.begin() + std::min<std::ptrdiff_t>(played, std::ssize(all)), all.end());
            };
            session_.setDriver({nullptr, rest(leg.inputs), rest(leg.secondInputs)});
        }
    }
    screen_.beginLevel(!launch_.replay);
    secondsSinceEnd_ = 0;
    loggedStops_ = 0;
    if (loaded.purpose == Purpose::Title) {
        gameMenus_.openTitle();
    } else if (loaded.purpose == Purpose::Ending) {
        gameMenus_.openEnding();
    } else if (loaded.purpose == Purpose::Play && !session_.campaign().duePage().isNull()) {
        session_.setPaused(true);
        gameMenus_.openStory([] {});
    } else if (loaded.lostFocus) {
        pause();
    }
}

void Shell::readDevices() {
    options_.fullScreen = platform_.isFullScreen();
    resumeHeldPresses();
    for (const DeviceEvent& event : devices_.poll()) {
        if (!isEcho(event)) {
            const bool isKey = event.type == DeviceEvent::Type::KeyDown;
            held_.note(event, !menus_.empty() && (!isKey || MenuStack::chooses(event.code)));
            handle(event);
            resumeHeldPresses();
        }
    }
    session_.input().setGamepads(devices_.gamepads());
    if (!menus_.empty()) {
        session_.input().ignoreHeldButtons();
    }
    menus_.update(merged(devices_.gamepads()), frame_);
}

bool Shell::isEcho(const DeviceEvent& event) {
    const bool isOtherKey = event.type == DeviceEvent::Type::KeyDown &&
                            session_.input().bindings().actionOf(static_cast<Key>(event.code)) != Action::Fire;
    return event.isPress() && !isOtherKey && echoes_.isEcho(event, screen(), !loading_ && menus_.empty(), frame_);
}

void Shell::resumeHeldPresses() {
    const bool isPlaying = !loading_ && menus_.empty();
    if (std::exchange(wasPlaying_, isPlaying) || !isPlaying) {
        return;
    }
    for (const DeviceEvent& event : held_.events()) {
        // In a sandbox, letting go of a button would build something.
        if (event.type == DeviceEvent::Type::KeyDown || !session_.isSandbox()) {
            session_.input().handle(event, frame_);
        }
    }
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
    } else if (key == Key::F9) {
        loadGame(Saves::Slot::Quick);
    } else if (key == Key::F6 && menus_.empty() && !session_.isOver()) {
        saveGame(Saves::Slot::Quick);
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
    autosave();
    if (session_.isOver()) {
        gameMenus_.openOutcome();
    } else {
        session_.setPaused(true);
        gameMenus_.openPause();
    }
}

void Shell::advance(double seconds) {
    if (launch_.replay && (!session_.driver().drives() || session_.isOver() || session_.departure() != nullptr)) {
        finished_ = true;
        return;
    }
    if (menus_.empty()) {
        session_.setPaused(false);
    }
    const bool wasOver = session_.isOver();
    const bool wasDriven = session_.driver().drives();
    session_.setStoryMusic(menus_.empty() ? "" : menus_.top().music);
    if (!isHeld_) {
        session_.advance(seconds);
    }
    constexpr int extraTicksOfWalkthrough = 60;
    for (int tick = 0; tick < extraTicksOfWalkthrough && !launch_.walkthrough.empty() && session_.driver().drives() &&
                       !session_.isPaused();
         ++tick) {
        session_.step();
    }
    screen_.advance(seconds);
    logStoppedRules();
    if (launch_.replay) {
        return;
    }
    if (session_.takePictureRequest()) {
        report(exportPicture(platform_, session_, info_.nameOf(session_.path())));
    }
    secondsSinceSave_ += session_.isPaused() || wasOver ? 0 : seconds;
    secondsSinceEnd_ += session_.isOver() ? seconds : 0;
    if (secondsSinceSave_ > autosaveInterval || session_.isOver() != wasOver) {
        autosave();
    }
    // A hub is left again and again, and has no tally on the way.
    const GameEvent* departure = session_.departure();
    if (departure != nullptr &&
        (!departure->showsTally || session_.campaign().plan().optionsOf(session_.path())["stays"].flag())) {
        depart();
    } else if ((secondsSinceEnd_ > pauseAfterEnd || wasDriven != session_.driver().drives()) && menus_.empty()) {
        pause();
    }
}

void Shell::depart() {
    const Result<std::string> level = game_.findLevel(session_.departure()->destination);
    if (!level) {
        notify(level.error().cause);
    }
    const bool endsGame = level && *level == info_.worldMap && session_.campaign().isEndingDue();
    if (session_.isOver() && (!level || endsGame)) {
        continueGame();
        return;
    }
    const std::string entrance = session_.departure()->entrance;
    play(level.value_or(session_.path()));
    loading_->start = session_.campaign().arrivalAt(loading_->level);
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
    for (const Message& notice : notices_) {
        screen_.notify(notice.text(translator_), false);
    }
    notices_.clear();
    if (loading_) {
        const bool isLevel = loading_->purpose == Purpose::Play || loading_->purpose == Purpose::Trial;
        screen_.drawLoading(frame_, isLevel ? info_.nameOf(loading_->level) : info_.title, loader_.progress());
    } else {
        screen_.drawLevel(frame_);
    }
    if (const std::optional<Error> failure = takeGraphicsFailure(); failure && platform_.hasGraphics()) {
        stopFor(*failure);
    }
}

void Shell::applyOptions() {
    session_.setBackdropMusic(info_.titleMusic);
    menus_.typeface = game_.text.typeface;
    const auto loudness = [](int step) { return static_cast<float>(step * step) / (Options::steps * Options::steps); };
    session_.mixer().setVolumes(loudness(options_.effectsVolume), loudness(options_.musicVolume));
    session_.input().configure(options_.bindings, options_.secondBindings, options_.mouseFactor());
    session_.input().setLookInverted(options_.invertsLook);
    optionsMenu_.language = game_.text.placeOf(options_.language, platform_.language());
    translator_ = game_.text.languages[optionsMenu_.language].translator;
    screen_.applyOptions(translator_);
    devices_.setFullScreen(options_.fullScreen);
}

void Shell::saveOptions() {
    const std::size_t language = optionsMenu_.language;
    applyOptions();
    saves_.writeOptions(options_);
    if (language != optionsMenu_.language) {
        reopenMenus();
        optionsMenu_.open();
    }
}

void Shell::autosave() {
    secondsSinceSave_ = 0;
    if (!session_.hasLevel() || session_.isBackdrop()) {
        return;
    }
    if (session_.isSandbox()) {
        saves_.writeSandbox(session_.path(), session_.game());
        session_.carryCounters();
    } else if (session_.mode() == PlaySession::Mode::Campaign) {
        saves_.writeGame(Saves::Slot::Auto,
                         session_.game().outcome() == Outcome::Won ? SavedGame() : SavedGame::of(session_));
    }
}

void Shell::notify(const Message& message) {
    notices_.push_back(message);
    platform_.log(message.text(info_.translator()));
}

void Shell::stopFor(const Error& error) {
    failure_ = error;
    devices_.setFullScreen(false); // It would cover the message.
    quit();
}

void Shell::quit() {
    autosave();
    keepReplay();
    finished_ = true;
}

void Shell::continueGame() {
    if (session_.campaign().isEndingDue()) {
        session_.changeCampaign([](Campaign& campaign) { campaign.markEndingShown(); });
        load(info_.titleLevel, Purpose::Ending);
    } else if (const SavedGame game = saves_.readGame(Saves::Slot::Auto); game.level == session_.campaign().current()) {
        resume(game);
    } else {
        play(session_.campaign().current());
    }
}

void Shell::report(const Result<Message>& exported) {
    notify(exported ? *exported : menuText(MenuText::NotSaved).arg(exported.error().text()));
}

void Shell::saveReplay() {
    report(exportReplay(platform_, session_, info_.nameOf(session_.path())));
}

void Shell::keepReplay() {
    const bool isPlayed = session_.hasLevel() && !session_.isBackdrop() && !session_.isSandbox() && !launch_.replay &&
                          session_.runner().tick() > 0;
    if (options_.keepsReplays && isPlayed) {
        if (const Result<Message> kept = exportReplay(platform_, session_, info_.nameOf(session_.path())); !kept) {
            report(kept);
        }
    }
}

} // namespace diorama
