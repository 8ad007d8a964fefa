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
    /// Of the file's bytes that the changes were made to. A copy of version 0.1.0 has none.
    std::optional<std::uint64_t> seenHash;

    /// Whether the file holds changes that `level` knows nothing of.
    bool fileHasChanged() const;
    bool fileIsGone() const;
    bool operator==(const RecoveredLevel&) const = default;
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

    /// Something that is to be kept has changed. A copy follows within a second.
    void schedule();

    /// A session's level with what was changed in a playtest and is not yet kept, if there is any.
    std::function<std::optional<Level>(const LevelSession&)> unkeptLevel;
    /// Told of the first failure to write a copy. Each is tried again until it works.
    std::function<void(const Error&)> onFailure;

private:
    struct Copy {
        Path path;
        /// What it holds, or will once the writer is done.
        std::optional<RecoveredLevel> contents;
    };

    void copyChanged();
    void write(Copy& copy, RecoveredLevel contents);
    void remove(Copy& copy);

    Workspace& workspace_;
    Path folder_;
    QLockFile lock_;
    /// On the folders whose contents are being offered, so that two editors do not both offer them.
    std::vector<std::unique_ptr<QLockFile>> adopted_;
    std::map<const LevelSession*, Copy> copies_;
    QTimer timer_;
    /// Whether any write of the last round failed.
    std::atomic<bool> failed_ = false;
    bool hasToldOfFailure_ = false;
    /// One thread, so that writes and removals keep their order.
    QThreadPool writer_;
};

} // namespace diorama
