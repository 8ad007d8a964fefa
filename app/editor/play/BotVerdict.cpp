#include "app/editor/play/BotVerdict.h"

#include "app/editor/play/Playtesting.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"

#include <QTime>
#include <QtConcurrentRun>

namespace diorama {
namespace {

/// Gives up once it is cancelled.
class CancellableBot final : public Bot {
public:
    CancellableBot(std::unique_ptr<Bot> bot, const Progress& progress) : bot_(std::move(bot)), progress_(progress) {}

    Input next(const Game& game) override { return bot_->next(game); }
    bool hasGivenUp() const override { return progress_.cancelled() || bot_->hasGivenUp(); }

private:
    std::unique_ptr<Bot> bot_;
    const Progress& progress_;
};

Message causeOfEnd(const Game& game) {
    const glm::ivec3 at = glm::floor(game.player().position);
    if (game.outcome() != Outcome::Lost) {
        return game.outcome() == Outcome::Won ? Message()
                                              : Message::tr("It finds no way on from %1, %2.").arg(at.x).arg(at.z);
    }
    const auto attackers = static_cast<int>(std::ranges::count(game.enemies(), true, &Actor::seesPlayer));
    return attackers > 0
               ? Message::tr("It loses a fight at %1, %2. Enemies in sight: %3.").arg(at.x).arg(at.z).arg(attackers)
               : Message::tr("It loses at %1, %2, with no enemy in sight.").arg(at.x).arg(at.z);
}

BotVerdict::Run runBot(const Level& level, Assets& assets, const Progress& progress) {
    Runner runner(*kindOf(level).begin(level, assets, {}), {});
    CancellableBot bot(editorOf(level).createBot(), progress);
    playThrough(runner, bot);
    return {runner.replay(), causeOfEnd(runner.game())};
}

Message verdictOf(const RunResult& result) {
    const std::string time = QTime(0, 0).addSecs(result.ticks / ticksPerSecond).toString("m:ss").toStdString();
    if (result.outcome == Outcome::Won) {
        return Message::tr("Finished in %1").arg(time);
    }
    return (result.outcome == Outcome::Lost ? Message::tr("Lost at %1") : Message::tr("Stuck at %1")).arg(time);
}

} // namespace

BotVerdict::BotVerdict(Editor& editor) : editor_(editor) {
    constexpr int quietMilliseconds = 500;
    setObjectName("verdict");
    setIcon(themedIcon("bot"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    hide();
    thread_.setThreadPriority(QThread::LowPriority);
    delay_.setSingleShot(true);
    delay_.setInterval(quietMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &BotVerdict::start);
    connect(&watcher_, &QFutureWatcherBase::finished, this, &BotVerdict::take);
    connect(&editor.workspace.current(), &CurrentSession::changed, this, [this](unsigned aspects) {
        if ((aspects & (aspect::level | aspect::assets)) != 0) {
            forget();
        }
        if (aspects == aspect::all) {
            hide();
        }
        if ((aspects & aspect::problems) != 0) {
            delay_.start();
        }
    });
    connect(&editor.playtesting, &Playtesting::changed, this,
            [this] { editor_.playtesting.playtest() != nullptr ? progress_->cancel() : delay_.start(); });
    connect(this, &QToolButton::clicked, this,
            [this] { editor_.playtesting.play(run_->start, {nullptr, run_->inputs}); });
}

void BotVerdict::forget() {
    progress_->cancel();
    run_.reset();
    setEnabled(false); // The last verdict stays, greyed, so that the bar does not jump with each edit.
}

void BotVerdict::start() {
    const LevelSession* session = editor_.session();
    if (session == nullptr || run_ || watcher_.isRunning() || session->check().isChecking() ||
        editor_.playtesting.playtest() != nullptr || !session->editor().createBot()) {
        return;
    }
    progress_ = std::make_shared<Progress>();
    watcher_.setFuture(
        QtConcurrent::run(&thread_, [level = session->level(), assets = editor_.workspace.assetsFor(session->path()),
                                     progress = progress_] { return runBot(level, *assets, *progress); }));
}

void BotVerdict::take() {
    if (progress_->cancelled()) {
        delay_.start();
        return;
    }
    const Run run = watcher_.result();
    run_ = run.replay;
    const QString advice = shown(Message::tr("How the bot fares in this level. Click to watch its run."));
    setToolTip((shown(run.cause) + "\n" + advice).trimmed());
    setText(shown(verdictOf(run_->result)));
    setEnabled(!run_->inputs.empty());
    show();
    Q_EMIT changed();
}

} // namespace diorama
