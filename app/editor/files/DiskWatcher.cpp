#include "app/editor/files/DiskWatcher.h"

#include "app/editor/files/FileRelevance.h"
#include "engine/core/Hash.h"
#include "io/files/editor/System.h"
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
                follow(survey()).map_error(failed);
                levelsChanged();
            });
    nextFew_.setSingleShot(true);
    nextFew_.setInterval(5);
    connect(&nextFew_, &QTimer::timeout, this, [this] {
        watchSome();
        settle_.start(); // One may have changed before it was watched.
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

void DiskWatcher::watchSome() {
    constexpr qsizetype few = 500;
    const auto takeFew = [](QStringList& paths) {
        QStringList taken = paths.mid(0, few);
        paths.remove(0, taken.size());
        return taken;
    };
    if (!toWatch_.isEmpty()) {
        watcher_.addPaths(takeFew(toWatch_));
    }
    if (!toLetGo_.isEmpty()) {
        watcher_.removePaths(takeFew(toLetGo_));
    }
    if (!toWatch_.isEmpty() || !toLetGo_.isEmpty()) {
        nextFew_.start();
    }
}

Result<> DiskWatcher::follow(const Changes& changes) {
    if (changes.rewritten.isEmpty() && changes.addedOrRemoved.isEmpty()) {
        return {};
    }
    const FileRelevance relevance(workspace_);
    if (std::ranges::any_of(changes.rewritten, [&](auto& file) { return relevance.contentsMatter(toPath(file)); }) ||
        std::ranges::any_of(changes.addedOrRemoved,
                            [&](auto& file) { return relevance.presenceMatters(toPath(file)); })) {
        return workspace_.reload();
    }
    if (!changes.addedOrRemoved.isEmpty()) {
        Q_EMIT workspace_.assetsChanged(); // The Assets panel lists files of every type.
    }
    return {};
}

DiskWatcher::Changes DiskWatcher::survey() {
    QSet<QString> wanted;
    QHash<QString, std::uint64_t> stamps;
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
            const QString path = entry.filePath();
            wanted.insert(path);
            if (entry.isFile()) {
                stamps[path] =
                    kindOfFile(path.toStdString()) != nullptr
                        ? 0
                        : Hasher().add(entry.size(), changeTime(toPath(path)).time_since_epoch().count()).value();
            }
        }
    }
    for (const auto& session : workspace_.sessions()) {
        if (QFileInfo::exists(toQString(session->path()))) {
            wanted += {toQString(session->path()), toQString(session->path().parent_path())};
        }
    }
    toLetGo_ = watcher_.files() + watcher_.directories();
    toLetGo_.removeIf([&](const QString& path) { return wanted.remove(path); });
    toWatch_ = wanted.values();
    watchSome();
    Changes changes;
    for (const auto [path, stamp] : stamps.asKeyValueRange()) {
        if (!stamps_.contains(path)) {
            changes.addedOrRemoved.append(path);
        } else if (stamps_.take(path) != stamp) {
            changes.rewritten.append(path);
        }
    }
    changes.addedOrRemoved += std::exchange(stamps_, std::move(stamps)).keys();
    return changes;
}

} // namespace diorama
