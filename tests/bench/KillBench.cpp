#include "app/editor/files/LevelFiles.h"
#include "app/editor/files/Recovery.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "tests/app/editor/Window.h"
#include "tests/bench/Measure.h"
#include "widgets/Translate.h"

#include <QDateTime>
#include <QStandardPaths>

using namespace diorama;
using namespace diorama::bench;
using namespace diorama::test;

namespace {

/// Each edit stamps the level with its time, so a level says how old it is.
double lastEditOf(const Level& level) {
    return level.settings["edited"].number();
}

} // namespace

TEST_CASE("The editor that is killed", "[.victim]") {
    const QByteArray dataFolder = qgetenv("XDG_DATA_HOME");
    useApplication();
    qputenv("XDG_DATA_HOME", dataFolder);
    QWidget window;
    Workspace workspace;
    const Recovery recovery(workspace);
    LevelFiles files(window, workspace);
    REQUIRE(files.open(toPath(qEnvironmentVariable("DIORAMA_VICTIM"))));
    LevelSession& session = *workspace.current().get();
    // Some save every few edits, so that many kills land in a save; others never do, and rest on recovery.
    const bool saves = freshRandom().below(2) == 0;
    for (int count = 0; count < 10'000; ++count) {
        session.document().edit({}, [&](Level& level) {
            level.layer("light").set(freshRandom().below(level.surface->cellCount()), count % 32);
            level.settings.set("edited", QDateTime::currentMSecsSinceEpoch());
        });
        if (saves && freshRandom().below(3) == 0) {
            files.save(session);
        }
        if (count == 0) {
            std::puts("editing");
            std::fflush(stdout);
        }
        QTest::qWait(30);
    }
}

TEST_CASE("Kills", "[kills]") {
    useApplication();
    constexpr int kills = 200;
    constexpr int together = 10;
    const TemporaryFolder folder;
    Workspace workspace;
    double worstLoss = 0;
    for (int round = 0; round < kills / together; ++round) {
        std::array<QProcess, together> victims;
        std::array<double, together> killedAt{};
        const auto fileOf = [&](int index) { return folder / ("victim" + std::to_string(index) + ".grid.json"); };
        for (int index = 0; index < together; ++index) {
            must(writeFile(fileOf(index), must(readFile(resourceFolder() / "sample/maps/heart.grid.json"))));
            qputenv("DIORAMA_VICTIM", toUtf8(fileOf(index)).c_str());
            victims[index].start(built("diorama-bench"), {"[.victim]"});
        }
        for (QProcess& victim : victims) {
            REQUIRE(victim.waitForReadyRead(60'000));
        }
        QTest::qWait(2000);
        for (int index = 0; index < together; ++index) {
            QTest::qWait(freshRandom().below(150));
            killedAt[index] = static_cast<double>(QDateTime::currentMSecsSinceEpoch());
            victims[index].kill();
            victims[index].waitForFinished();
        }
        Recovery recovery(workspace);
        const std::vector<RecoveredLevel> found = recovery.abandoned();
        for (int index = 0; index < together; ++index) {
            double newest = lastEditOf(must(loadLevel(fileOf(index))));
            for (const RecoveredLevel& copy : found) {
                newest = copy.file == fileOf(index) ? std::max(newest, lastEditOf(copy.level)) : newest;
            }
            worstLoss = std::max(worstLoss, (killedAt[index] - newest) / 1000);
        }
        std::ranges::for_each(found, [&](const RecoveredLevel& copy) { recovery.discard(copy); });
    }
    CHECK(worstLoss < 2);
    report("The most work lost in 200 kills while editing and saving; every file opened", worstLoss, "ms");
}
