#include "app/editor/play/HeatMaps.h"

#include "app/editor/files/LevelFiles.h"
#include "app/editor/play/HeatLegend.h"
#include "app/editor/play/ReplayFolder.h"
#include "app/editor/window/ViewportDock.h"
#include "io/level/editor/ReplayHeat.h"
#include "io/project/editor/ProjectFolder.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QFileDialog>
#include <QFutureWatcher>
#include <QMainWindow>
#include <QtConcurrent>
#include <algorithm>

namespace diorama {
namespace {

/// Holds the testers' replays, and has the heat map of the current level made from them on another thread.
class HeatMaps final : public QObject {
public:
    explicit HeatMaps(const Editor& editor) : QObject(&editor.actions), editor_(editor), legend_(new HeatLegend) {
        editor.viewports.addFooter(legend_);
        legend_->hide();
        legend_->onPartsChanged = [this] { showMap(); };
        legend_->onRunsChanged = [this] { remake(); };
        legend_->onHide = [this] { setShown(false); };
        legend_->canOpen = [this](const std::string& level) { return canOpen(level); };
        legend_->onOpen = [this](const std::string& level) { open(level); };
        connect(&editor.workspace.current(), &CurrentSession::changed, this, [this](unsigned aspects) {
            if (aspects == aspect::all && testers_) {
                remake();
            }
        });
        connect(&editor.workspace, &Workspace::relocated, this, [this] { project_ = editor_.workspace.folder(); });
        connect(&editor.workspace, &Workspace::projectChanged, this, [this] {
            if (testers_ && project_ != editor_.workspace.folder()) {
                testers_.reset();
                setShown(false);
            }
        });
        connect(&work_, &QFutureWatcherBase::finished, this, [this] {
            if (!progress_->cancelled()) {
                map_ = work_.result();
                legend_->present(map_.get(), testers_->faults);
                showMap();
            }
        });
    }

    ~HeatMaps() override { progress_->cancel(); }

    bool hasReplays() const { return testers_ != nullptr; }
    bool isShown() const { return isShown_; }

    void setShown(bool isShown) {
        isShown_ = isShown;
        remake();
        editor_.actions.refresh();
    }

    Result<> read(const std::vector<Path>& folders) {
        Result<ReplayFolder> found;
        runWithProgress(&editor_.window, Message::tr("Reading the replays"), [&](Progress& progress) {
            found = readReplayFolders(folders, progress).map_error([](const Error&) { return Error(); });
        });
        DIORAMA_CHECK(found);
        if (found->replays.empty()) {
            return found->faults.empty() ? fail(Message::tr("it has no replay, which is a file named NAME.replay.json"),
                                                toUtf8(folders.front()))
                                         : fail(found->faults.front());
        }
        const auto own =
            std::ranges::find_if(found->replays, [&](const Replay& replay) { return canOpen(replay.level); });
        if (editor_.session() == nullptr && own != found->replays.end()) {
            open(own->level);
        }
        if (editor_.session() == nullptr) {
            return fail(Message::tr("open its level, %1, first").arg(found->replays.front().level),
                        toUtf8(folders.front()));
        }
        testers_ = std::make_shared<const ReplayFolder>(std::move(*found));
        project_ = editor_.workspace.folder();
        setShown(true);
        return {};
    }

private:
    bool canOpen(const std::string& level) const {
        return editor_.workspace.hasProject() && kindOfFile(level) != nullptr &&
               editor_.workspace.assets().exists(level);
    }

    void open(const std::string& level) const {
        editor_.files.openInProject(editor_.workspace.folder() / toPath(level));
    }

    void remake() {
        progress_->cancel();
        map_.reset();
        showMap();
        const LevelSession* session = editor_.session();
        legend_->setVisible(isShown_ && session != nullptr);
        if (!isShown_ || session == nullptr) {
            return;
        }
        legend_->present(nullptr, {});
        progress_ = std::make_shared<Progress>();
        work_.setFuture(
            QtConcurrent::run([testers = testers_, level = session->level(), path = pathInProject(session->path()),
                               takesOutdated = legend_->takesOutdated(), progress = progress_] {
                return std::make_shared<const HeatMap>(
                    makeHeatMap(testers->replays, level, path, takesOutdated, *progress).value_or(HeatMap()));
            }));
    }

    void showMap() const {
        if (LevelSession* session = editor_.session()) {
            session->showHeat(legend_->shownOf(map_ && map_->runs() > 0 ? map_ : nullptr));
        }
    }

    const Editor& editor_;
    HeatLegend* legend_;
    std::shared_ptr<const ReplayFolder> testers_;
    /// The one that was open when they were read. They go when another is.
    Path project_;
    bool isShown_ = false;
    std::shared_ptr<const HeatMap> map_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    QFutureWatcher<std::shared_ptr<const HeatMap>> work_;
};

void chooseFolder(const Editor& editor) {
    const QString folder = QFileDialog::getExistingDirectory(
        &editor.window, shown(Message::tr("A folder of testers' replays")), toQString(editor.workspace.folder()));
    if (!folder.isEmpty()) {
        editor.showHeatMaps({toPath(folder)});
    }
}

} // namespace

void addHeatMaps(Editor& editor) {
    auto* maps = new HeatMaps(editor);
    editor.showHeatMaps = [&editor, maps](const std::vector<Path>& folders) {
        succeeded(&editor.window, Message::tr("There is no heat map to show."), maps->read(folders));
    };
    editor.actions.separate(Menu::Play);
    editor.actions.add(Menu::Play, {.id = "play.heat-folder",
                                    .label = Message::tr("Heat map of replays…"),
                                    .run = [&editor] { chooseFolder(editor); },
                                    .enabled = editor.whenLevel()});
    editor.actions.add(Menu::Play, {.id = "play.heat-shown",
                                    .label = Message::tr("Show the heat map"),
                                    .run = [maps] { maps->setShown(!maps->isShown()); },
                                    .checked = [maps] { return maps->isShown(); },
                                    .visible = [maps] { return maps->hasReplays(); }});
}

} // namespace diorama
