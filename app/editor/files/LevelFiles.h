#pragma once

#include "app/editor/files/Recovery.h"
#include "app/editor/files/Workspace.h"

namespace diorama {

/// Opens, saves and closes levels and projects, asking the user where work could be lost. Each call that returns a
/// flag has shown any error itself, and gives false if it failed or was cancelled.
class LevelFiles : public QObject {
public:
    LevelFiles(QWidget& window, Workspace& workspace);

    /// A project's folder, its game.json, or a level.
    bool open(const Path& path);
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
    /// Like `Workspace::write`, for a change that the caller then makes in modified levels too, so they are not asked
    /// about.
    Result<> rewrite(const FileSet& files);
    /// Offers back what an editor that was killed had not saved.
    void offerRecovery();
    static QStringList recentPaths();

private:
    /// Enough to tell whether a file has changed without reading it, and whether its bytes have once it is read.
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;
        std::uint64_t hash = 0;
    };

    bool openProject(const Path& folder);
    bool openLevel(const Path& path);
    bool settle(LevelSession& session);
    bool writeTo(LevelSession& session, const Path& path);
    /// False if the user should look before anything is saved over the file.
    bool follow(LevelSession& session);
    bool recover(const RecoveredLevel& found);
    void rememberOpenLevels() const;
    static Stamp stampOf(const Path& path, std::string_view bytes);

    QWidget& window_;
    Workspace& workspace_;
    Recovery recovery_;
    std::map<const LevelSession*, Stamp> stamps_;
    /// A load, a save or a question is under way, and events are being handled beneath it.
    bool busy_ = false;
    bool rewriting_ = false;
};

} // namespace diorama
