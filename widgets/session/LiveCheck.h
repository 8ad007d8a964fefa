#pragma once

#include "engine/core/Progress.h"
#include "engine/world/Problem.h"
#include "io/project/AssetStore.h"
#include "widgets/session/Toolbox.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

namespace diorama {

/// Checks a level on another thread, soon after each edit and never during a gesture. Where the verdict on winning is
/// slow, what the other checks find shows first, beside the last verdict.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    /// The first three outlive it. `path` is the level's file, and may change.
    LiveCheck(const Document& document, const Path& path, const Toolbox& toolbox, std::shared_ptr<AssetStore> assets);
    ~LiveCheck() override { progress_->cancel(); }

    void levelChanged();
    void assetsChanged();
    /// The latest that are known, errors first.
    const std::vector<Problem>& problems() const { return problems_; }
    bool isChecking() const { return !isCurrent_; }

Q_SIGNALS:
    void problemsChanged();

private:
    struct Found {
        std::vector<Problem> problems;
        bool hasVerdict = false;
    };

    void start();
    void take(Found found);

    const Document& document_;
    const Path& path_;
    const Toolbox& toolbox_;
    std::shared_ptr<AssetStore> assets_;
    std::vector<Problem> problems_;
    /// What the running check has found before its verdict, and what the last verdict added.
    std::optional<std::vector<Problem>> early_;
    std::vector<Problem> verdict_;
    bool isVerdictSlow_ = true;
    QElapsedTimer running_;
    /// What is known of the project's other files, which only a change of assets can alter.
    struct OfProject;
    std::shared_ptr<OfProject> ofProject_;
    bool isCurrent_ = false;
    QTimer delay_;
    QFutureWatcher<Found> watcher_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
};

} // namespace diorama
