#include "app/editor/files/DiskWatcher.h"

#include "engine/core/Hash.h"
#include "widgets/Translate.h"

#include <QDirIterator>

namespace diorama {

DiskWatcher::DiskWatcher(Workspace& workspace, std::function<void()> levelsChanged,
                         std::function<void(const Error&)> failed)
    : workspace_(workspace) {
    // A checkout or a save by rename is a burst of changes, which is worth waiting out.
    settle_.setSingleShot(true);
    settle_.setInterval(150);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&settle_, &QTimer::timeout, this,
            [this, levelsChanged = std::move(levelsChanged), failed = std::move(failed)] {
                workspace_.followRenamedFolder();
                if (survey()) {
                    workspace_.reload().map_error(failed);
                }
                levelsChanged();
            });
    connect(&workspace, &Workspace::assetsChanged, this, &DiskWatcher::survey);
    connect(&workspace, &Workspace::sessionAdded, this, [this](LevelSession& session) {
        connect(&session, &LevelSession::pathChanged, &settle_, qOverload<>(&QTimer::start));
        watchLevel(session);
    });
}

void DiskWatcher::watchLevel(const LevelSession& session) {
    if (QFileInfo::exists(toQString(session.path()))) {
        watcher_.addPaths({toQString(session.path()), toQString(session.path().parent_path())});
    }
}

bool DiskWatcher::survey() {
    QSet<QString> wanted;
    std::uint64_t fingerprint = 0;
    // A level with no project may lie anywhere, even in a home folder, so only its usual asset folders are watched.
    QStringList folders;
    if (workspace_.hasProject()) {
        folders.append(toQString(workspace_.folder()));
    }
    for (const auto& session : workspace_.sessions()) {
        if (&session->assets() != &workspace_.assets() && !session->path().empty()) {
            for (const char* name : {"textures", "mesh", "materials", "../textures", "../mesh", "../materials"}) {
                folders.append(toQString(session->path().parent_path() / name));
            }
        }
    }
    for (const QString& folder : folders) {
        QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
        if (entries.hasNext()) {
            wanted.insert(folder);
        }
        while (entries.hasNext()) {
            const QFileInfo entry = entries.nextFileInfo();
            const std::string path = entry.filePath().toStdString();
            wanted.insert(entry.filePath());
            // A sum, since the order of a folder's entries may change.
            const bool countsContents = entry.isFile() && kindOfFile(path) == nullptr;
            fingerprint += Hasher()
                               .add(path, countsContents ? entry.size() : 0,
                                    countsContents ? entry.lastModified().toMSecsSinceEpoch() : 0)
                               .value();
        }
    }
    QStringList stale = watcher_.files() + watcher_.directories();
    stale.removeIf([&](const QString& path) { return wanted.remove(path); });
    if (!stale.isEmpty()) {
        watcher_.removePaths(stale);
    }
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted.values());
    }
    for (const auto& session : workspace_.sessions()) {
        watchLevel(*session);
    }
    const bool differs = fingerprint != fingerprint_;
    fingerprint_ = fingerprint;
    return differs;
}

} // namespace diorama
