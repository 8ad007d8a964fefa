#include "widgets/session/LiveCheck.h"

#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/checks/CarryCheck.h"
#include "io/project/editor/checks/ProjectCheck.h"

#include <QtConcurrentRun>

namespace diorama {

struct LiveCheck::OfProject {
    std::vector<Problem> problems;
    /// Made along with the problems.
    std::optional<CarryCheck> carrying;
};

LiveCheck::LiveCheck(const Document& document, const Path& path, const Toolbox& toolbox,
                     std::shared_ptr<AssetStore> assets)
    : document_(document), path_(path), toolbox_(toolbox), assets_(std::move(assets)),
      ofProject_(std::make_shared<OfProject>()) {
    constexpr int quietMilliseconds = 250;
    delay_.setSingleShot(true);
    delay_.setInterval(quietMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &LiveCheck::start);
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        if (!progress_->cancelled()) {
            problems_ = watcher_.result();
            isCurrent_ = true;
            Q_EMIT finished();
        }
    });
    delay_.start();
}

void LiveCheck::assetsChanged() {
    ofProject_ = std::make_shared<OfProject>();
    levelChanged();
}

void LiveCheck::levelChanged() {
    progress_->cancel();
    isCurrent_ = false;
    delay_.start();
}

void LiveCheck::start() {
    if (watcher_.isRunning() || toolbox_.inGesture()) {
        delay_.start();
        return;
    }
    progress_ = std::make_shared<Progress>();
    watcher_.setFuture(QtConcurrent::run(
        [level = document_.level(), path = path_, assets = assets_, progress = progress_, ofProject = ofProject_] {
            if (!ofProject->carrying) {
                ofProject->problems = checkProjectFiles(*assets);
                ofProject->carrying.emplace(pathInProject(path));
            }
            std::vector<Problem> problems = checkLevel(level, *assets, *progress);
            ofProject->carrying->dropDoubts(level, *assets, *progress, problems);
            std::set<std::string> reported;
            for (const Problem& problem : problems) {
                reported.insert(problem.message.text());
            }
            std::ranges::copy_if(ofProject->problems, std::inserter(problems, problems.begin()),
                                 [&](const Problem& problem) { return !reported.contains(problem.message.text()); });
            std::ranges::stable_sort(problems, {}, &Problem::severity);
            return problems;
        }));
}

} // namespace diorama
