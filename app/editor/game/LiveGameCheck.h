#pragma once

#include "app/editor/files/Workspace.h"
#include "io/project/editor/GameLevels.h"

namespace diorama {

/// Checks the game as a whole on another thread, with its open levels as they are now. Each result is announced as the
/// current session's `aspect::problems`.
class LiveGameCheck final : public QObject {
public:
    /// The workspace owns it.
    explicit LiveGameCheck(Workspace& workspace);

    /// Errors first. None while the current level is another project's.
    std::span<const Problem> problems() const;

private:
    struct Findings {
        std::vector<Problem> problems;
        /// The levels that had to be read from their files.
        GameLevels closed;
    };

    void start();
    void finish();

    Workspace& workspace_;
    Findings findings_;
    /// Whether files have changed since the last check began.
    bool filesChanged_ = true;
    /// Of the project that the last check was of.
    Path folder_;
    QTimer delay_;
    QFutureWatcher<Findings> watcher_;
};

} // namespace diorama
