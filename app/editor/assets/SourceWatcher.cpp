#include "app/editor/assets/SourceWatcher.h"

#include "io/files/editor/System.h"
#include "io/import/Import.h"
#include "io/import/SourceFile.h"
#include "widgets/Translate.h"

#include <QApplication>
#include <QMainWindow>

namespace diorama {
namespace {

std::vector<SourceRecord> liveRecords(const Workspace& workspace) {
    std::vector<SourceRecord> records =
        workspace.hasProject() ? SourceRecord::allIn(workspace.folder()) : std::vector<SourceRecord>();
    std::erase_if(records, [](const SourceRecord& record) {
        return !endingOf(record.source).starts_with(".ase") || kindOfFile(record.path) != nullptr;
    });
    return records;
}

} // namespace

SourceWatcher::SourceWatcher(Editor& editor) : QObject(&editor.actions), editor_(editor) {
    settle_.setSingleShot(true);
    settle_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&settle_, &QTimer::timeout, this, &SourceWatcher::reloadChanged);
    connect(&editor.workspace, &Workspace::assetsChanged, this, &SourceWatcher::watch);
}

void SourceWatcher::watch() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) {
        watcher_.removePaths(old);
    }
    const Path& project = editor_.workspace.folder();
    for (const SourceRecord& record : liveRecords(editor_.workspace)) {
        // It may have been saved while the editor was closed.
        const auto imported = changeTime(project / toPath(SourceRecord::fileFor(record.path)));
        if (seen_.try_emplace(project / toPath(record.path), std::min(imported, changeTime(record.source)))
                .first->second != changeTime(record.source)) {
            settle_.start();
        }
        if (QFileInfo::exists(toQString(record.source))) {
            watcher_.addPaths({toQString(record.source), toQString(record.source.parent_path())});
        }
    }
}

void SourceWatcher::reloadChanged() {
    if (QApplication::activeModalWidget() != nullptr) {
        settle_.start();
        return;
    }
    const Path project = editor_.workspace.folder();
    for (const SourceRecord& record : liveRecords(editor_.workspace)) {
        auto& seen = seen_[project / toPath(record.path)];
        const bool isSaved = seen != changeTime(record.source) && QFileInfo::exists(toQString(record.source));
        seen = changeTime(record.source);
        if (isSaved && record.wasEditedIn(project)) {
            editor_.say(Message::tr("%1 has changed, but so has %2. “Import again” replaces it")
                            .arg(toUtf8(record.source.filename()))
                            .arg(record.path));
        } else if (isSaved) {
            Progress progress;
            const Result<> done = planAgain(record, project, progress).and_then([&](const ImportPlan& plan) {
                return editor_.workspace.write(plan.changes(), Message::tr("Import %1").arg(plan.path));
            });
            editor_.say(done ? Message::tr("Imported %1").arg(record.path)
                             : Message::tr("%1: %2").arg(done.error().file).arg(done.error().cause));
        }
    }
    watch();
}

} // namespace diorama
