#pragma once

#include "app/editor/files/Workspace.h"

#include <QFileSystemWatcher>

namespace diorama {

/// Notices when other programs change the project's files or an open level.
class DiskWatcher : public QObject {
public:
    /// `levelsChanged` is called whenever a level's file may have changed, and `failed` if game.json cannot be read.
    DiskWatcher(Workspace& workspace, std::function<void()> levelsChanged, std::function<void(const Error&)> failed);

private:
    /// Files that differ from the last survey. A level's contents do not count.
    struct Changes {
        QStringList rewritten;
        QStringList addedOrRemoved;
    };

    /// Watches all that there now is.
    Changes survey();
    /// Reloads the assets only if a change may matter to them.
    Result<> follow(const Changes& changes);
    void watchSome();
    void watchLevel(const LevelSession& session);

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    /// Thousands are watched or let go a few at a time, so that the window goes on answering.
    QStringList toWatch_;
    QStringList toLetGo_;
    QTimer nextFew_;
    QTimer settle_;
    /// By path, a hash of each file's size and time.
    QHash<QString, std::uint64_t> stamps_;
};

} // namespace diorama
