#pragma once

#include "app/editor/files/DiskFollower.h"
#include "app/editor/files/Workspace.h"

namespace diorama {

/// Opens, saves and closes levels and projects, asking the user where work could be lost. Each call that returns a
/// flag has shown any error itself, and gives false if it failed or was cancelled.
class LevelFiles : public QObject {
public:
    LevelFiles(QWidget& window, Workspace& workspace);

    /// A project's folder, its game.json, or a level.
    bool open(const Path& path);
    /// With no level.
    bool openProject(const Path& folder);
    /// With whatever project is open.
    bool openLevel(const Path& path);
    /// A level that the project names, which a symlink must not lead out of it.
    bool openInProject(const Path& path);
    bool save(LevelSession& session);
    /// Asks for the file if `path` is empty.
    bool saveAs(LevelSession& session, Path path = {});
    bool saveAll();
    bool close(LevelSession& session);
    /// Offers to save each modified level, as before the window closes.
    bool settleAll();
    bool closeProject();

    /// Reloads, as an undoable step, each level whose file has changed. It asks first about a modified one.
    void followDisk();
    static QStringList recentPaths();

private:
    bool settle(LevelSession& session);
    bool writeTo(LevelSession& session, const Path& path);
    /// Saves a level whose folder has gone, wherever the user says.
    bool saveAdrift(LevelSession& session);
    /// The folder that must be there for a level to be saved at `path`; those below it are made.
    Path rootFor(const Path& path) const;
    void rememberOpenLevels() const;

    QWidget& window_;
    Workspace& workspace_;
    DiskFollower follower_;
    /// A load, a save or a question is under way, and events are being handled beneath it.
    bool busy_ = false;
};

} // namespace diorama
