#pragma once

#include "app/editor/files/Workspace.h"

#include <QLockFile>
#include <QThreadPool>

namespace diorama {

struct RecoveredLevel {
    Level level;
    /// Either may be empty.
    Path file;
    Path project;
    Path copy;
};

/// Keeps a copy of every modified level in the user's data folder. Each running editor has a folder of its own there,
/// with a lock that dies with it.
class Recovery : public QObject {
public:
    explicit Recovery(Workspace& workspace);
    /// The editor is closing in good order, so its copies go.
    ~Recovery() override;

    /// What editors that are no longer running left behind. Files that are not whole copies are passed over.
    std::vector<RecoveredLevel> abandoned();
    void discard(const RecoveredLevel& found) const;
    /// Brings the copies up to date now, and returns whether that worked.
    bool flush();

    /// Told of the first failure to write a copy.
    std::function<void(const Error&)> onFailure;

private:
    struct Copy {
        Path path;
        std::optional<std::uint64_t> revision;
    };

    void copyChanged();
    void remove(Copy& copy);

    Workspace& workspace_;
    Path folder_;
    QLockFile lock_;
    /// On the folders whose contents are being offered, so that two editors do not both offer them.
    std::vector<std::unique_ptr<QLockFile>> adopted_;
    std::map<const LevelSession*, Copy> copies_;
    QTimer timer_;
    std::atomic<bool> failing_ = false;
    /// One thread, so that writes and removals keep their order.
    QThreadPool writer_;
};

} // namespace diorama
