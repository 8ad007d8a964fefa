#include "io/level/LevelFile.h"
#include "tests/app/editor/Window.h"
#include "widgets/Translate.h"

#include <QDirIterator>
#include <QLabel>
#include <QMenu>
#include <QStandardPaths>
#include <QTabBar>

#include <fstream>

using namespace diorama;
using namespace diorama::test;
namespace fs = std::filesystem;

namespace {

struct GridWindow : Window {
    GridWindow() {
        newLevel("grid");
        file = session().path();
    }

    void setLight(CellValue value) {
        document().edit({}, [&](Level& level) { level.layer("light").set(0, value); });
    }

    int light() { return session().level().layer("light")[0]; }

    std::string fileWithLight(CellValue value) const {
        Level level = must(loadLevel(file));
        level.layer("light").set(0, value);
        return writeLevel(level);
    }

    Path file;
};

Path recoveryRoot() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
}

std::vector<Path> recoveryCopies() {
    std::vector<Path> copies;
    for (QDirIterator found(toQString(recoveryRoot()), {"*.level"}, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();) {
        copies.push_back(toPath(found.next()));
    }
    return copies;
}

} // namespace

TEST_CASE_METHOD(GridWindow, "Unsaved work is not closed without asking") {
    setLight(3);
    expectMessage("Save the changes", "Cancel");
    CHECK_FALSE(main->close());
    expectMessage("Save the changes", "Save");
    trigger("file.close");
    CHECK(editor().session() == nullptr);
    CHECK(must(loadLevel(file)).layer("light")[0] == 3);
}

TEST_CASE_METHOD(GridWindow, "A save that fails says why, and leaves the level modified") {
    setLight(3);
    fs::permissions(file, fs::perms::owner_read);
    expectMessage("read-only");
    trigger("file.save");
    CHECK(document().isModified());
}

TEST_CASE_METHOD(GridWindow, "A clean level follows its file as an undoable step, changed in place or by rename") {
    const int first = light();
    must(writeFile(file, fileWithLight(4)));
    waitFor([&] { return light() == 4; });
    const std::string next = fileWithLight(5);
    std::ofstream(file) << next;
    waitFor([&] { return light() == 5; });
    CHECK_FALSE(document().isModified());
    document().goTo(0);
    CHECK(light() == first);
}

TEST_CASE_METHOD(GridWindow, "A modified level asks about a change on disk, and neither version is lost") {
    setLight(3);
    const bool loads = GENERATE(true, false);
    expectMessage("changed on disk", loads ? "Load from disk" : "Keep mine");
    must(writeFile(file, fileWithLight(4)));
    waitForDialogs();
    if (loads) {
        waitFor([&] { return light() == 4; });
        trigger("edit.undo");
        CHECK(light() == 3);
        return;
    }
    trigger("file.save");
    CHECK(must(loadLevel(file)).layer("light")[0] == 3);
    auto* versions = main->findChild<QMenu*>("versions");
    Q_EMIT versions->aboutToShow();
    versions->actions().front()->trigger();
    CHECK(light() == 4);
}

TEST_CASE_METHOD(GridWindow, "A file that gains conflict marks is named as that, and the open level stays") {
    const std::string before = bytes();
    expectMessage("merge conflict marks");
    must(writeFile(file, "{\n<<<<<<< HEAD\n"));
    waitForDialogs();
    CHECK(bytes() == before);
    CHECK(document().isModified());
}

TEST_CASE_METHOD(GridWindow, "Saving while a texture is missing changes only the edit") {
    const std::string expected = fileWithLight(3);
    trigger("file.close");
    fs::rename(project / "textures", project / "away");
    REQUIRE(editor().files.open(file));
    picture();
    setLight(3);
    trigger("file.save");
    CHECK(must(readFile(file)) == expected);
}

TEST_CASE_METHOD(GridWindow, "A level that was open and is now corrupt does not stop its project from opening") {
    trigger("file.close-project");
    must(writeFile(file, "{\"kind\": "));
    expectMessage("ends too early");
    CHECK(editor().files.open(project));
    CHECK(editor().workspace.hasProject());
}

TEST_CASE_METHOD(GridWindow, "Opened through a symlink, saved deeper and moved, a level still finds its assets") {
    trigger("file.close-project");
    fs::create_symlink(file, folder / "link.grid.json");
    REQUIRE(editor().files.open(folder / "link.grid.json"));
    REQUIRE(editor().files.saveAs(session(), project / "maps/a/b/deep.grid.json"));
    trigger("file.close-project");
    fs::rename(project, folder / "moved");
    REQUIRE(editor().files.open(folder / "moved/maps/a/b/deep.grid.json"));
    waitForChecks();
    CHECK(session().problems().empty());
}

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
    editor().files.offerRecovery();

    std::map<Path, int> lights;
    for (const auto& open : editor().workspace.sessions()) {
        CHECK(open->document().isModified());
        lights[open->path()] = open->level().layer("light")[0];
    }
    CHECK(lights == std::map<Path, int>{{{}, 6}, {file, 3}});
    CHECK(must(loadLevel(file)).layer("light")[0] != 3);
    editor().files.offerRecovery();
    fs::remove_all(dead);
}

TEST_CASE_METHOD(GridWindow, "Names from a stranger's project stay plain text") {
    const std::string name = "<img src=x>&[*]";
    Project hostile = editor().workspace.project();
    hostile.settings.set("title", name);
    must(editor().workspace.saveProject(hostile));
    document().edit({}, [&](Level& level) { level.entities.put({1, name, {1.5, 0, 1.5}, {{name, name}}}); });
    document().select({{}, {1}});
    REQUIRE(editor().files.saveAs(session(), project / "maps" / (name + ".grid.json")));
    raisePanel("inspector");
    int seen = 0;
    for (const QLabel* label : main->findChildren<QLabel*>()) {
        if (label->text().contains("<img")) {
            CHECK(label->textFormat() == Qt::PlainText);
            ++seen;
        }
    }
    CHECK(seen >= 3);
    const auto* tabs = main->findChild<QTabBar*>("level-tabs");
    CHECK(tabs->tabText(0) == "<img src=x>&&[*]");
    CHECK(tabs->tabToolTip(0).contains("&lt;img"));
}
