#pragma once

#include "app/editor/Editor.h"
#include "engine/core/Progress.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>
#include <QToolButton>

namespace diorama {

/// Says how the bot fares in the current level, and plays that run when it is clicked. The bot runs on a thread of its
/// own, once after each edit: when the checks are done, and nobody is playing.
class BotVerdict final : public QToolButton {
    Q_OBJECT

public:
    explicit BotVerdict(Editor& editor);
    ~BotVerdict() override { progress_->cancel(); }

    struct Run {
        Replay replay;
        /// Where and why it ended, unless it was won.
        Message cause;
    };

Q_SIGNALS:
    void changed();

private:
    void forget();
    void start();
    void take();

    Editor& editor_;
    /// Of the level as it is now.
    std::optional<Replay> run_;
    QTimer delay_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    QFutureWatcher<Run> watcher_;
    QThreadPool thread_;
};

} // namespace diorama
