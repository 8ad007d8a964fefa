#include "app/editor/play/RunsPanel.h"

#include "app/editor/files/SaveFile.h"
#include "app/editor/play/Playtesting.h"
#include "io/level/ReplayFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QTime>
#include <QVBoxLayout>

namespace diorama {
namespace {

QString summaryOf(const Run& run) {
    const RunResult& result = run.replay.result;
    const std::array outcomes{Message::tr("Unfinished"), Message::tr("Won"), Message::tr("Lost")};
    QStringList parts{run.name, shown(outcomes.at(static_cast<std::size_t>(result.outcome))),
                      QTime(0, 0).addSecs(result.ticks / ticksPerSecond).toString("m:ss")};
    if (run.replay.trailOnly) {
        parts.append(shown(Message::tr("trail only")));
    }
    return parts.join(" · ");
}

} // namespace

RunsPanel::RunsPanel(Editor& editor)
    : SessionPanel(editor.workspace.current(), aspect::runs | aspect::assets), editor_(editor), list_(new QListWidget) {
    list_->setAccessibleName(shown(Message::tr("Runs")));
    list_->setToolTip(shown(Message::tr("Tick a run to show its trail.")));
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const Message& label, const std::function<void()>& action) {
        auto* button = new QPushButton(shown(label));
        connect(button, &QPushButton::clicked, this, action);
        buttons->addWidget(button);
    };
    addButton(Message::tr("Watch"), [this] { watch(); });
    addButton(Message::tr("Save…"), [this] { save(); });
    addButton(Message::tr("All trails"), [this] {
        const bool show = !std::ranges::all_of(current_->runs().all(), &Run::showsTrail);
        for (std::size_t run = 0; run < current_->runs().all().size(); ++run) {
            current_->runs().showTrail(run, show);
        }
    });
    body_->addWidget(list_);
    body_->addLayout(buttons);
    connect(list_, &QListWidget::itemActivated, this, &RunsPanel::watch);
    connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        current_->runs().showTrail(list_->row(item), item->checkState() == Qt::Checked);
    });
}

void RunsPanel::addProjectReplays(LevelSession& session) {
    const std::string level = pathInProject(session.path());
    for (const std::string& path : session.assets().list("replays")) {
        const QString name = fromUtf8(path.substr(0, path.rfind(replayEnding))).section('/', -1);
        if (!path.ends_with(replayEnding) || std::ranges::count(session.runs().all(), name, &Run::name) > 0) {
            continue;
        }
        if (auto replay = session.assets().files().read(path).and_then(readReplay); replay && replay->level == level) {
            session.runs().add({name, std::move(*replay)});
        }
    }
}

Message RunsPanel::refresh(LevelSession& session, unsigned aspects) {
    if ((aspects & aspect::assets) != 0) {
        addProjectReplays(session);
    }
    const QSignalBlocker quiet(list_);
    const bool grew = list_->count() != std::ssize(session.runs().all());
    const int row = list_->currentRow();
    list_->clear();
    for (const Run& run : session.runs().all()) {
        (new QListWidgetItem(summaryOf(run), list_))->setCheckState(run.showsTrail ? Qt::Checked : Qt::Unchecked);
    }
    list_->setCurrentRow(grew ? list_->count() - 1 : row);
    return session.runs().all().empty() ? Message::tr("Play the level, or drop a tester's replay on the window. Each "
                                                      "run is listed here. A folder of replays shows as a heat map.")
                                        : Message();
}

void RunsPanel::watch() {
    if (list_->currentRow() >= 0) {
        succeeded(this, Message::tr("The run cannot be played."), editor_.playtesting.watch(list_->currentRow()));
    }
}

void RunsPanel::save() {
    if (list_->currentRow() < 0) {
        return;
    }
    const Run run = current_->runs().all().at(list_->currentRow());
    const Path suggested = editor_.workspace.folder() / "replays" / toPath(current_->title() + fromUtf8(replayEnding));
    QDir(toQString(editor_.workspace.folder())).mkdir(editor_.workspace.hasProject() ? "replays" : ".");
    if (const Path file = askForSavePath(this, suggested, std::string(replayEnding)); !file.empty()) {
        const Replay replay =
            run.level ? signedFor(run.replay, *run.level, pathInProject(current_->path())) : run.replay;
        succeeded(this, Message::tr("The file was not written."), saveFile(this, file, writeReplay(replay)));
    }
}

} // namespace diorama
