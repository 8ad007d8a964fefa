#include "app/editor/play/Playtesting.h"

#include "app/editor/play/WholeGame.h"
#include "app/editor/window/ViewportDock.h"
#include "engine/play/CellChanges.h"
#include "io/level/ReplayFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/checks/CampaignRun.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QTime>

namespace diorama {

Playtesting::Playtesting(Workspace& workspace, ViewportDock& viewports)
    : workspace_(workspace), viewports_(viewports), devices_(std::make_unique<PlayDevices>()) {
    connect(&workspace.current(), &CurrentSession::leaving, this, [this] { stop(); });
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        if (whole_) {
            whole_->noteProjectChange();
        }
    });
    announcing_.setSingleShot(true);
    announcing_.setInterval(250);
    connect(&announcing_, &QTimer::timeout, this, &Playtesting::announceUnkeptLevel);
}

Playtesting::~Playtesting() = default;

void Playtesting::play(const StartConditions& start, Playtest::Driver driver) {
    stop();
    begin(start, std::move(driver));
}

void Playtesting::playGame(const std::string& level) {
    const GameInfo info(workspace_.project());
    Launch from{level};
    if (!level.empty()) {
        const GameLevels levels = readGameLevels(info, workspace_.assets(), workspace_.openLevels());
        std::optional<Result<CampaignRun>> run;
        runWithProgress(&viewports_, Message::tr("The bot is playing the levels before this one"),
                        [&](Progress& progress) {
                            run = CampaignRun::play(info, levels, workspace_.assets(), {.until = level}, progress);
                            run = progress.cancelled() ? fail(Error()) : std::move(*run);
                        });
        if (!succeeded(&viewports_, Message::tr("The game cannot be played."), *run)) {
            return;
        }
        from.progress = (*run)->campaign;
        while (!from.progress->duePage().isNull()) {
            from.progress->markPageShown();
        }
    }
    launch(from);
}

void Playtesting::launch(const Launch& launch) {
    stop();
    const Path first =
        workspace_.folder() / toPath(launch.level.empty() ? GameInfo(workspace_.project()).titleLevel : launch.level);
    if (!openLevel(first)) {
        return;
    }
    if (succeeded(&viewports_, Message::tr("The game cannot be played."), viewports_.drawing()->prepare())) {
        whole_ = std::make_unique<WholeGame>(workspace_, viewports_.drawing(), devices_->audio(), launch);
        followGame();
    }
}

void Playtesting::followGame() {
    if (!whole_) {
        return;
    }
    dropPlaytest();
    if (!whole_->shell().isFinished() && openLevel(whole_->levelFile()) && whole_) {
        begin({}, {});
        return;
    }
    const std::optional<Error> failure = whole_ ? whole_->shell().failure() : std::nullopt;
    abandon();
    Q_EMIT changed();
    if (failure) {
        showError(&viewports_, Message::tr("The game cannot be played."), *failure);
    }
}

void Playtesting::followPin(const std::string& level) {
    if (const std::string listed = GameInfo(workspace_.project()).findLevel(level); playtest_ && !listed.empty()) {
        playGame(listed);
    }
}

void Playtesting::begin(const StartConditions& start, Playtest::Driver driver) {
    LevelSession& session = *workspace_.current().get();
    session.toolbox().cancelGesture();
    session.toolbox().leave(); // The view that the pointer is in may be about to go.
    Viewport& viewport = viewports_.viewport(viewports_.playIndex());
    const EditingClient* covered = viewports_.client(viewports_.playIndex());
    playtest_ = std::make_unique<Playtest>(viewport, covered != nullptr ? *covered : *viewports_.client(0), session,
                                           start, std::move(driver), *devices_, whole_.get());
    playtest_->onLeaving = [this](const std::string& pinned) {
        // Not from within the playtest, which this ends.
        QTimer::singleShot(0, this, [this, pinned] { pinned.empty() ? followGame() : followPin(pinned); });
    };
    playtest_->setSpeed(speed_);
    playtest_->setCheats(playtest_->isRerun() ? Cheats() : cheats_);
    playtest_->onChange = [this] {
        if (!announcing_.isActive()) {
            announcing_.start();
        }
        Q_EMIT changed();
    };
    playtest_->isPlayShortcut = isPlayShortcut;
    viewports_.setGame(playtest_.get());
    viewport.setFocus();
    Q_EMIT changed();
}

void Playtesting::playFromCursor() {
    const LevelSession& session = *workspace_.current().get();
    StartConditions start;
    start.loadout = withDefaults(session.editor().loadout(session.assets()), loadouts[session.level().kind]);
    const std::optional<Actor>& eye = session.overlay().otherEye;
    const EditingClient* active = viewports_.activeClient();
    // Pointing into the first-person view means "from here", and not from the wall that is pointed at.
    if (const Cell cell = session.toolbox().lastHit().openCell();
        cell != noCell && (active == nullptr || !active->eye())) {
        start.position = session.level().surface->centre(cell);
    } else if (eye) {
        start.position = eye->position;
    }
    start.angle = eye ? glm::degrees(std::atan2(eye->facing.z, eye->facing.x)) : 0;
    play(start);
}

void Playtesting::restart() {
    whole_ ? launch(Launch(whole_->launch())) : play(StartConditions(playtest_->start()), playtest_->freshDriver());
}

void Playtesting::keepRun() {
    const Runner& runner = playtest_->runner();
    LevelSession& session = playtest_->session();
    if (runner.tick() > 0 && !playtest_->isRerun() && !kindOf(session.level()).isSandbox()) {
        session.runs().add({QTime::currentTime().toString("HH:mm:ss"), runner.replay(), false, playtest_->level()});
    }
}

std::optional<Level> Playtesting::unkeptLevel() const {
    if (!playtest_) {
        return offeredLevel_;
    }
    const Level& designed = playtest_->session().level();
    const Kind& kind = kindOf(designed);
    if (!kind.isSandbox()) {
        return std::nullopt;
    }
    Result<Level> sculpted =
        withCellChanges(designed, playtest_->runner().game().save()[cellChangesKey], kind.schema());
    if (!sculpted || sculpted->layers == designed.layers) {
        return std::nullopt;
    }
    return std::move(*sculpted);
}

void Playtesting::announceUnkeptLevel() {
    std::optional<Level> level = unkeptLevel();
    if (level != announcedLevel_) {
        announcedLevel_ = std::move(level);
        Q_EMIT unkeptLevelChanged();
    }
}

void Playtesting::stop(bool stayThere) {
    if (!playtest_) {
        return;
    }
    keepRun();
    LevelSession& session = playtest_->session();
    const Actor player = playtest_->runner().game().player();
    const std::optional<Level> sculpted = unkeptLevel();
    offeredLevel_ = sculpted;
    abandon();
    if (stayThere) {
        Q_EMIT session.focusWanted(player);
    }
    Q_EMIT changed();
    if (sculpted && ask(&viewports_, Message::tr("Keep what you changed while playing?"),
                        Message::tr("It becomes one step that you can undo."),
                        {Message::tr("Keep"), Message::tr("Discard")}, 0) == 0) {
        session.document().edit(Message::tr("Changes made in Play"),
                                [&](Level& level) { level.layers = sculpted->layers; });
    }
    offeredLevel_.reset();
    announceUnkeptLevel();
}

void Playtesting::abandon() {
    dropPlaytest();
    whole_.reset();
}

void Playtesting::dropPlaytest() {
    const std::unique_ptr<Playtest> ending = std::move(playtest_);
    viewports_.setGame(nullptr);
}

Result<> Playtesting::watch(std::size_t run) {
    LevelSession& session = *workspace_.current().get();
    const Run chosen = session.runs().all().at(run);
    const Replay replay =
        chosen.level ? signedFor(chosen.replay, *chosen.level, pathInProject(session.path())) : chosen.replay;
    if (const auto verdict = runReplay(replay, session.level(), session.assets()); !verdict) {
        session.runs().showTrail(run, true);
        return fail(verdict.error().in(chosen.name.toStdString()));
    }
    play(replay.start, {nullptr, replay.inputs, replay.secondInputs});
    return {};
}

Result<> Playtesting::addReplay(const Path& file) {
    DIORAMA_TRY(replay, loadReplay(file));
    const std::string name = toUtf8(file.filename());
    workspace_.current()->runs().add({fromUtf8(name.substr(0, name.rfind(replayEnding))), std::move(replay), true});
    return {};
}

void Playtesting::setCheats(Cheats cheats) {
    cheats_ = cheats;
    if (playtest_) {
        playtest_->setCheats(cheats);
    }
}

void Playtesting::setSpeed(double speed) {
    speed_ = speed;
    if (playtest_) {
        playtest_->setSpeed(speed);
    }
    Q_EMIT changed();
}

} // namespace diorama
