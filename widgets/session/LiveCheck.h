#pragma once

#include "engine/core/Progress.h"
#include "engine/world/Problem.h"
#include "io/project/AssetStore.h"
#include "widgets/session/Toolbox.h"

#include <QFutureWatcher>
#include <QTimer>

namespace diorama {

/// Checks a level on another thread, soon after each edit and never during a gesture.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    /// The first three outlive it. `path` is the level's file, and may change.
    LiveCheck(const Document& document, const Path& path, const Toolbox& toolbox, std::shared_ptr<AssetStore> assets);
    ~LiveCheck() override { progress_->cancel(); }

    void levelChanged();
    void assetsChanged();
    /// Those of the last check that finished, errors first.
    const std::vector<Problem>& problems() const { return problems_; }
    bool isChecking() const { return !isCurrent_; }

Q_SIGNALS:
    void finished();

private:
    void start();

    const Document& document_;
    const Path& path_;
    const Toolbox& toolbox_;
    std::shared_ptr<AssetStore> assets_;
    std::vector<Problem> problems_;
    /// What is known of the project's other files, which only a change of assets can alter.
    struct OfProject;
    std::shared_ptr<OfProject> ofProject_;
    bool isCurrent_ = false;
    QTimer delay_;
    QFutureWatcher<std::vector<Problem>> watcher_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
};

} // namespace diorama
