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
    /// Watches all that there now is, and returns whether anything but a level's contents differs from last time.
    bool survey();
    void watchLevel(const LevelSession& session);

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    std::uint64_t fingerprint_ = 0;
};

} // namespace diorama
