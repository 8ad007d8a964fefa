#include "io/files/editor/Versions.h"
#include "tests/app/editor/GridWindow.h"
#include "widgets/Translate.h"

#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QTabBar>

#include <QTest>
#include <fstream>

using namespace diorama;
using namespace diorama::test;
namespace fs = std::filesystem;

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

TEST_CASE_METHOD(GridWindow, "Opened through a symlink, saved deeper and moved, a level still finds its assets",
                 "[linux]") {
    trigger("file.close-project");
    fs::create_symlink(file, folder / "link.grid.json");
    REQUIRE(editor().files.open(folder / "link.grid.json"));
    REQUIRE(editor().files.saveAs(session(), project / "maps/a/b/deep.grid.json"));
    trigger("file.close-project");
    fs::rename(project, folder / "moved");
    REQUIRE(editor().files.open(folder / "moved/maps/a/b/deep.grid.json"));
    waitForChecks();
    CHECK(session().check().problems().empty());
}

TEST_CASE_METHOD(GridWindow, "Names from a stranger's project stay plain text", "[linux]") {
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

TEST_CASE_METHOD(GridWindow, "A file in conflict is not saved over unasked, and can be had back if it is") {
    setLight(3);
    const std::string conflict = "{\n<<<<<<< HEAD\n";
    expectMessage("merge conflict marks");
    must(writeFile(file, conflict));
    waitForDialogs();
    expectMessage("changed on disk", "Cancel");
    trigger("file.save-all");
    CHECK(must(readFile(file)) == conflict);
    CHECK(document().isModified());

    expectMessage("changed on disk", "Replace");
    trigger("file.save");
    CHECK(lightOnDisk() == 3);
    CHECK(must(readFile(versionsOf(file).at(0).copy)) == conflict);
}

TEST_CASE_METHOD(GridWindow, "Dismissing the question about a change on disk decides nothing") {
    setLight(3);
    expectDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
    must(writeFile(file, fileWithLight(4)));
    waitForDialogs();
    expectMessage("changed on disk", "Cancel");
    trigger("file.save");
    CHECK(lightOnDisk() == 4);
    CHECK(light() == 3);
}

TEST_CASE_METHOD(GridWindow, "A level with no changes of its own follows the resolution of a conflict unasked") {
    const std::string resolved = GENERATE(true, false) ? fileWithLight(4) : bytes();
    expectMessage("merge conflict marks");
    must(writeFile(file, "{\n<<<<<<< HEAD\n"));
    waitForDialogs();
    must(writeFile(file, resolved));
    waitFor([&] { return !document().isModified(); });
    CHECK(bytes() == resolved);
}

TEST_CASE_METHOD(GridWindow, "A save notices a change that kept the file's time and size") {
    setLight(3);
    trigger("file.save");
    editor().files.followDisk();
    setLight(5);
    const auto time = fs::last_write_time(file);
    must(writeFile(file, fileWithLight(4)));
    fs::last_write_time(file, time);
    expectMessage("changed on disk", "Load from disk");
    trigger("file.save");
    CHECK(lightOnDisk() == 4);
}

TEST_CASE_METHOD(GridWindow, "Save as asks before it replaces another level") {
    const Path other = project / "maps/other.grid.json";
    must(writeFile(other, fileWithLight(4)));
    expectMessage("Replace maps/other.grid.json?", "Cancel");
    CHECK_FALSE(editor().files.saveAs(session(), other));
    CHECK(must(readFile(other)) == fileWithLight(4));
    CHECK(session().path() == file);
}

TEST_CASE_METHOD(GridWindow, "The editor follows a project whose folder is renamed, and never makes the old one again",
                 "[linux]") {
    setLight(2);
    trigger("file.save");
    setLight(3);
    fs::copy(project, folder / "a copy", fs::copy_options::recursive);
    const Path moved = folder / (GENERATE(true, false) ? "renamed" : "elsewhere/moved");
    fs::create_directories(moved.parent_path());
    fs::rename(project, moved);
    // Only a rename in place can be told, and only where the file system keeps the time of birth.
    if (moved.parent_path() != folder.path() || !QFileInfo(toQString(moved)).birthTime().isValid()) {
        expectMessage("is gone", "Cancel");
        trigger("file.save");
        CHECK(document().isModified());
        expectMessage("is gone", "Find the project…");
        expectDialog([&](QDialog& dialog) {
            static_cast<QFileDialog&>(dialog).setDirectory(toQString(moved));
            dialog.accept();
        });
    }
    trigger("file.save");
    CHECK_FALSE(fs::exists(project));
    file = moved / "maps" / file.filename();
    CHECK(session().path() == file);
    CHECK(lightOnDisk() == 3);
    CHECK(versionsOf(file).size() == 2);
    waitForChecks();
    CHECK(session().check().problems().empty());
    trigger("edit.undo");
    CHECK(light() == 2);
}
