#include "app/editor/files/LevelOperations.h"

#include "app/editor/files/LevelFiles.h"
#include "io/level/LevelFile.h"
#include "tests/app/editor/Window.h"
#include "tests/support/Catch.h"

#include <QDialog>
#include <QLineEdit>
#include <QTest>

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
using Catch::VectorContains;

namespace {

struct SampleWindow : Window {
    SampleWindow() : Window("sample") {
        REQUIRE(editor().files.open(project / level));
        document().edit({}, [](Level& edited) { edited.settings.set("title", "Unsaved"); });
    }

    void expectName(const QString& name) {
        expectDialog([name](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("name")->selectAll();
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), name);
            QTest::keyClick(dialog.findChild<QLineEdit*>("name"), Qt::Key_Return);
        });
    }

    const std::vector<std::string>& levels() { return editor().workspace.project().levels; }

    std::string level = "maps/foundry.grid.json";
};

} // namespace

TEST_CASE_METHOD(SampleWindow, "A renamed level keeps its unsaved changes, its place in the game and its pin") {
    const auto place = std::ranges::find(levels(), level) - levels().begin();
    expectName("The works");
    renameLevel(editor(), level);
    waitForDialogs();
    CHECK(levels().at(place) == "maps/The works.grid.json");
    CHECK_FALSE(std::filesystem::exists(project / level));
    CHECK_THAT(must(readFile(project / "maps/home.planet.json")),
               Contains("maps/The works.grid.json") && !Contains(level));
    CHECK(document().isModified());
    trigger("file.save");
    CHECK(must(loadLevel(project / "maps/The works.grid.json")).settings["title"].text() == "Unsaved");
}

TEST_CASE_METHOD(SampleWindow, "A duplicate has the unsaved changes, and Undo brings a deleted level back") {
    const std::string copy = "maps/Copy.grid.json";
    expectName("Copy");
    duplicateLevel(editor(), level);
    waitForDialogs();
    CHECK(*std::next(std::ranges::find(levels(), level)) == copy);
    CHECK(must(loadLevel(project / copy)).settings["title"].text() == "Unsaved");

    expectMessage("Delete “maps/Copy.grid.json”?", "Delete");
    deleteLevel(editor(), copy);
    waitForDialogs();
    CHECK_THAT(levels(), !VectorContains(copy));
    CHECK_FALSE(std::filesystem::exists(project / copy));
    trigger("edit.undo");
    CHECK_THAT(levels(), VectorContains(copy));
    CHECK(must(loadLevel(project / copy)).settings["title"].text() == "Unsaved");
}
