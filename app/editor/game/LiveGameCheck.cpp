#include "app/editor/game/LiveGameCheck.h"

#include "io/project/editor/checks/GameCheck.h"

#include <QtConcurrentRun>

namespace diorama {

LiveGameCheck::LiveGameCheck(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    constexpr int quietMilliseconds = 700;
    delay_.setSingleShot(true);
    delay_.setInterval(quietMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &LiveGameCheck::start);
    connect(&watcher_, &QFutureWatcherBase::finished, this, &LiveGameCheck::finish);
    connect(&workspace, &Workspace::assetsChanged, this, [this] {
        filesChanged_ = true;
        delay_.start();
    });
    connect(&workspace, &Workspace::sessionClosing, &delay_, qOverload<>(&QTimer::start));
    connect(&workspace.current(), &CurrentSession::changed, this, [this](unsigned aspects) {
        if ((aspects & aspect::level) != 0) {
            delay_.start();
        }
    });
}

std::span<const Problem> LiveGameCheck::problems() const {
    const LevelSession* session = workspace_.current().get();
    const bool applies =
        folder_ == workspace_.folder() && session != nullptr && &session->assets() == &workspace_.assets();
    return applies ? std::span<const Problem>(findings_.problems) : std::span<const Problem>();
}

void LiveGameCheck::start() {
    if (!workspace_.hasProject() || !workspace_.current()) {
        return;
    }
    if (watcher_.isRunning() || workspace_.current()->toolbox().inGesture()) {
        delay_.start();
        return;
    }
    if (folder_ != workspace_.folder()) {
        folder_ = workspace_.folder();
        findings_ = {};
    }
    GameLevels closed = filesChanged_ ? GameLevels() : std::move(findings_.closed);
    filesChanged_ = false;
    watcher_.setFuture(QtConcurrent::run([project = workspace_.project(), assets = workspace_.assetsFor({}),
                                          open = workspace_.openLevels(), closed = std::move(closed)] {
        GameLevels known(open.begin(), open.end());
        known.insert(closed.begin(), closed.end());
        Findings findings{{}, readGameLevels(GameInfo(project), *assets, known)};
        findings.problems = checkGameContents(project, *assets, findings.closed);
        std::ranges::stable_sort(findings.problems, {}, &Problem::severity);
        std::erase_if(findings.closed, [&](const auto& level) { return open.contains(level.first); });
        return findings;
    }));
}

void LiveGameCheck::finish() {
    findings_ = watcher_.future().takeResult();
    Q_EMIT workspace_.current().changed(aspect::problems);
}

} // namespace diorama
