#include "widgets/session/LiveCheck.h"

#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/checks/CarryCheck.h"
#include "io/project/editor/checks/ProjectCheck.h"

#include <QtConcurrentRun>

namespace diorama {
namespace {

/// Those of `problems` whose message none of `known` has.
std::vector<Problem> newAmong(std::vector<Problem> problems, const std::vector<Problem>& known) {
    std::set<std::string> reported;
    for (const Problem& problem : known) {
        reported.insert(problem.message.text());
    }
    std::erase_if(problems, [&](const Problem& problem) { return reported.contains(problem.message.text()); });
    return problems;
}

} // namespace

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
    connect(&watcher_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        if (!progress_->cancelled()) {
            take(watcher_.resultAt(index));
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
    early_.reset();
    running_.start();
    watcher_.setFuture(
        QtConcurrent::run([level = document_.level(), path = path_, assets = assets_, progress = progress_,
                           ofProject = ofProject_, tellsEarly = isVerdictSlow_](QPromise<Found>& found) {
            if (!ofProject->carrying) {
                ofProject->problems = checkProjectFiles(*assets);
                ofProject->carrying.emplace(pathInProject(path));
            }
            const auto check = [&](bool withVerdict) {
                progress->skipsVerdict = !withVerdict;
                std::vector<Problem> problems = checkLevel(level, *assets, *progress);
                ofProject->carrying->dropDoubts(level, *assets, *progress, problems);
                std::vector<Problem> all = newAmong(ofProject->problems, problems);
                std::ranges::move(problems, std::back_inserter(all));
                found.addResult(Found{std::move(all), withVerdict});
            };
            if (tellsEarly) {
                check(false);
            }
            check(true);
        }));
}

void LiveCheck::take(Found found) {
    constexpr int slowMilliseconds = 150;
    problems_ = std::move(found.problems);
    if (found.hasVerdict) {
        verdict_ = early_ ? newAmong(problems_, *early_) : std::vector<Problem>();
        isVerdictSlow_ = running_.elapsed() > slowMilliseconds;
        isCurrent_ = true;
    } else {
        early_ = problems_;
        running_.start();
        std::ranges::move(newAmong(verdict_, problems_), std::back_inserter(problems_));
    }
    std::ranges::stable_sort(problems_, {}, &Problem::severity);
    Q_EMIT problemsChanged();
}

} // namespace diorama
