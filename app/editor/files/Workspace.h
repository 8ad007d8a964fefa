#pragma once

#include "app/editor/files/FileHistory.h"
#include "io/files/editor/FileSet.h"
#include "io/project/Project.h"
#include "io/project/editor/assets/AssetUsage.h"
#include "widgets/session/CurrentSession.h"

namespace diorama {

class MovableFolder;

/// The project and the levels that are open. It shows no dialog itself.
class Workspace : public QObject {
    Q_OBJECT

public:
    ~Workspace() override;

    bool hasProject() const { return !folder_.empty(); }
    const Path& folder() const { return folder_; }
    const Project& project() const { return project_; }
    /// The project's, or with none open, the stock ones.
    AssetStore& assets() const { return *assets_; }
    /// Null with no project.
    std::shared_ptr<const FileSource> files() const;
    /// Closes every level, saved or not. An empty path leaves no project open.
    Result<> openProject(const Path& folder);
    /// Whether the project's folder has been moved, renamed or deleted.
    bool isFolderGone() const;
    /// Goes on in the folder's new place, with all levels and their histories.
    void relocate(const Path& folder);
    /// Relocates if the folder is gone and was only renamed.
    void followRenamedFolder();

    /// Changes files of the project, all or none. Open levels and views then follow. With a label, it is an undo step.
    Result<> write(FileSet files, const Message& label = {});
    /// Writes the keys in which `changed` differs from `project`.
    Result<> saveProject(const Project& changed, const Message& label = {});
    /// The two halves of `write`, for a caller that changes open levels in between. The first returns its own undoing.
    Result<FileSet> apply(FileSet files);
    void followWrites();
    /// Makes one undo step of changes that `apply` has made, given their undoing.
    void addUndoStep(const Message& label, FileSet made, FileSet undo);
    FileHistory& history() { return history_; }
    /// Asked before each write, so that the user can agree to replace what Diorama has not seen.
    std::function<Result<>(FileSet&)> confirm;
    /// Reads game.json and all assets anew. A game.json that has become unreadable leaves the last good one in use.
    Result<> reload();

    const std::vector<std::unique_ptr<LevelSession>>& sessions() const { return sessions_; }
    /// Those that draw on the project's assets. One that has never been saved goes by its title.
    LevelsByPath openLevels() const;
    CurrentSession& current() { return current_; }
    /// Null if that file is not open.
    LevelSession* sessionOf(const Path& file) const;
    /// Opens a level and makes it current. `file` is empty for a new level.
    LevelSession& add(Level level, const Path& file, std::shared_ptr<AssetStore> assets);
    void close(LevelSession& session);
    void moveSession(int from, int to);
    /// The assets that a level in `file` has.
    std::shared_ptr<AssetStore> assetsFor(const Path& file) const;

Q_SIGNALS:
    /// Another project is open, or game.json has changed.
    void projectChanged();
    void assetsChanged();
    /// The project's folder has another path.
    void relocated();
    /// Files were changed through `write`.
    void filesWritten();
    void sessionAdded(diorama::LevelSession& session);
    /// Whoever holds on to the session must let go now.
    void sessionClosing(diorama::LevelSession& session);

private:
    Result<> checkRemovalsAreUnused(const FileSet& changes) const;
    Path folder_;
    Project project_;
    std::shared_ptr<MovableFolder> files_;
    FileHistory history_;
    std::shared_ptr<AssetStore> assets_ = stockAssets();
    std::vector<std::unique_ptr<LevelSession>> sessions_;
    CurrentSession current_;

    static std::shared_ptr<AssetStore> stockAssets();
};

} // namespace diorama
