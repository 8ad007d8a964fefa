#include "app/editor/files/DataFolder.h"
#include "app/editor/files/RecoveryOffer.h"
#include "app/editor/play/Playtesting.h"
#include "tests/app/editor/GridWindow.h"
#include "widgets/Translate.h"

#include <QDirIterator>
#include <QTest>

using namespace diorama;
using namespace diorama::test;
namespace fs = std::filesystem;

namespace {

Path recoveryRoot() {
    return dataFolder() / "recovery";
}

std::vector<Path> recoveryCopies() {
    std::vector<Path> copies;
    for (QDirIterator found(toQString(recoveryRoot()), {"*.level"}, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();) {
        copies.push_back(toPath(found.next()));
    }
    return copies;
}

/// Leaves the copies as a kill would, and closes the project unsaved.
void kill(Window& window) {
    REQUIRE(window.editor().recovery.flush());
    fs::copy(recoveryCopies().at(0).parent_path(), recoveryRoot() / "dead");
    must(window.editor().workspace.openProject({}));
}

} // namespace

TEST_CASE_METHOD(GridWindow, "What a dead editor left is offered back, past stray files, and a live one's is not") {
    setLight(3);
    editor().workspace.add(session().level(), {}, editor().workspace.assetsFor({}));
    setLight(6);
    waitFor([] {
        const auto copies = recoveryCopies();
        return copies.size() == 2;
    });
    CHECK(Recovery(editor().workspace).abandoned().empty());

    const Path dead = recoveryRoot() / "dead";
    fs::copy(recoveryCopies().front().parent_path(), dead);
    must(writeFile(dead / "empty.level", ""));
    must(writeFile(dead / "cut.level", must(readFile(recoveryCopies().back())).substr(0, 200)));
    must(editor().workspace.openProject({}));
    expectMessage("Recover them?", "Recover");
    expectMessage("Recover them?", "Recover");
    offerRecovery(editor());

    std::map<Path, int> lights;
    for (const auto& open : editor().workspace.sessions()) {
        CHECK(open->document().isModified());
        lights[open->path()] = open->level().layer("light")[0];
    }
    CHECK(lights == std::map<Path, int>{{{}, 6}, {file, 3}});
    CHECK(must(loadLevel(file)).layer("light")[0] != 3);
    offerRecovery(editor());
    fs::remove_all(dead);
}

TEST_CASE_METHOD(GridWindow, "Recovery says that the file has changed since, and leaves it as it is") {
    setLight(3);
    kill(*this);
    must(writeFile(file, fileWithLight(4)));
    expectMessage("has changed on disk since", "Recover");
    offerRecovery(editor());
    CHECK(light() == 3);
    CHECK(session().path().empty());
    REQUIRE(editor().workspace.sessionOf(file) != nullptr);
    CHECK_FALSE(editor().workspace.sessionOf(file)->document().isModified());
    CHECK(lightOnDisk() == 4);
}

TEST_CASE_METHOD(GridWindow, "A recovery copy that fails is tried again, and the user is told once") {
    REQUIRE(editor().recovery.flush());
    fs::rename(recoveryRoot(), folder / "aside");
    must(writeFile(recoveryRoot(), "a file in the folder's way"));
    expectMessage("cannot be copied aside");
    setLight(3);
    waitForDialogs();
    CHECK_FALSE(editor().recovery.flush());
    fs::remove(recoveryRoot());
    fs::rename(folder / "aside", recoveryRoot());
    waitFor([] { return recoveryCopies().size() == 1; });
}

TEST_CASE_METHOD(Window, "What is sculpted during Play has a recovery copy") {
    newLevel("planet");
    const std::string designed = bytes();
    trigger("play.play");
    const auto runTicks = [&] {
        const int until = editor().playtesting.playtest()->runner().tick() + 2;
        waitFor([&] { return editor().playtesting.playtest()->runner().tick() >= until; });
    };
    runTicks();
    moveMouse(point(0.5, 0.5));
    QTest::mousePress(&viewport(), Qt::LeftButton, {}, point(0.5, 0.5));
    runTicks();
    QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, point(0.5, 0.5));
    waitFor([] { return recoveryCopies().size() == 1; });
    const std::string sculpted = writeLevel(editor().playtesting.unkeptLevel().value());
    CHECK(sculpted != designed);
    CHECK(must(readFile(recoveryCopies().front())).ends_with(sculpted));
}
