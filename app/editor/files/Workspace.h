#pragma once

#include "io/files/FileSet.h"
#include "io/project/Project.h"
#include "widgets/session/LevelSession.h"

namespace diorama {

/// The project and the levels that are open. It asks the user nothing.
class Workspace : public QObject {
    Q_OBJECT

public:
    ~Workspace() override;

    bool hasProject() const { return !folder_.empty(); }
    const Path& folder() const { return folder_; }
    const Project& project() const { return project_; }
    /// The project's, or with none open, the stock ones.
    AssetStore& assets() const { return *assets_; }
    /// Closes every level, saved or not. An empty path leaves no project open.
    Result<> openProject(const Path& folder);
    Result<> saveProject(const Project& project);
    /// Changes files of the project, all or none. Open levels and views then follow.
    Result<> write(const FileSet& files);
    /// Reads game.json and all assets anew. A game.json that has become unreadable leaves the last good one in use.
    Result<> reload();

    const std::vector<std::unique_ptr<LevelSession>>& sessions() const { return sessions_; }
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
    /// Files were changed through `write`.
    void filesWritten();
    void sessionAdded(diorama::LevelSession& session);
    /// Whoever holds on to the session must let go now.
    void sessionClosing(diorama::LevelSession& session);

private:
    Path folder_;
    Project project_;
    std::shared_ptr<AssetStore> assets_ = stockAssets();
    std::vector<std::unique_ptr<LevelSession>> sessions_;
    CurrentSession current_;

    static std::shared_ptr<AssetStore> stockAssets();
};

/// Absolute, with symlinks followed, so that one file has one name.
Path canonicalPath(const Path& path);

} // namespace diorama
