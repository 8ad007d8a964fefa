#include "io/archive/Archive.h"
#include "io/files/editor/System.h"
#include "io/level/LevelFile.h"
#include "io/project/GameInfo.h"
#include "tests/app/editor/Window.h"
#include "widgets/Translate.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

namespace {

void click(QDialog& dialog, const char* button) {
    QTest::mouseClick(dialog.findChild<QPushButton*>(button), Qt::LeftButton);
}

std::string textOf(QDialog& dialog, const char* label) {
    return dialog.findChild<QLabel*>(label)->text().toStdString();
}

/// It cannot fail the test, since nothing may be thrown through a dialog's loop.
bool waitForExport(QDialog& dialog) {
    return QTest::qWaitFor([&] { return dialog.findChild<QPushButton*>("export")->isEnabled(); }, 300'000);
}

} // namespace

TEST_CASE_METHOD(Window, "A level is painted, undone, played, saved and exported") {
    newLevel("grid");
    const std::string fresh = bytes();
    chooseSwatch([](const Swatch& swatch) { return swatch.layer == "light" && swatch.value == 0; });
    drag(point(0.45, 0.45), point(0.55, 0.45));
    const std::string painted = bytes();
    REQUIRE(painted != fresh);
    drag(point(0.45, 0.55), point(0.55, 0.55));
    REQUIRE(bytes() != painted);
    press(QKeySequence::Undo);
    press(Qt::Key_F5);
    waitFor([&] { return editor().playtesting.playtest()->runner().tick() > 0; });
    press(Qt::Key_Escape);

    expectMessage("Save your changes first?", "Save");
    expectDialog([](QDialog& dialog) {
        CHECK_FALSE(dialog.findChild<QPushButton*>("run")->isEnabled());
        click(dialog, "export");
        CHECK(waitForExport(dialog));
        CHECK(textOf(dialog, "complaint").empty());
        CHECK_THAT(textOf(dialog, "status"), Contains("The game is ready"));
        CHECK(dialog.findChild<QPushButton*>("run")->isEnabled());
        CHECK(dialog.findChild<QPushButton*>("run-level")->isVisible());
        click(dialog, "close");
    });
    trigger("game.export");
    waitForDialogs();
    CHECK(must(readFile(session().path())) == painted);
    const auto archive = must(Archive::load(folder / ("Új мир 猫-" + std::string(systemId()) + "/Új мир 猫.dgame")));
    const std::string path = must(Project::read(*archive)).levels.at(0);
    CHECK((must(readLevel(must(archive->read(path)), path)) == session().level()));
}

TEST_CASE_METHOD(Window, "The export dialog says what stops an export, and cancels one") {
    expectDialog([](QDialog& dialog) {
        click(dialog, "export");
        CHECK(waitForExport(dialog));
        CHECK_THAT(textOf(dialog, "complaint"), Contains("the game has no levels"));
        click(dialog, "close");
    });
    trigger("game.export");
    waitForDialogs();

    newLevel("grid");
    expectDialog([](QDialog& dialog) {
        click(dialog, "export");
        QTest::keyClick(&dialog, Qt::Key_Escape);
        CHECK(waitForExport(dialog));
        CHECK(dialog.isVisible());
        CHECK_THAT(textOf(dialog, "status"), Contains("Nothing was exported"));
        click(dialog, "close");
    });
    trigger("game.export");
    waitForDialogs();
    CHECK_FALSE(std::filesystem::exists(folder / "Új мир 猫-linux"));
}

TEST_CASE_METHOD(Window, "A new level gets a name of its own, and is the one chosen among the levels") {
    newLevel("grid");
    newLevel("tank");
    const QListWidgetItem* chosen = main->findChild<QListWidget*>("levels")->currentItem();
    REQUIRE(chosen != nullptr);
    CHECK(chosen->text().toStdString() == "New level 2");

    expectDialog([](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "Crypt");
        QTest::keyClick(dialog.findChild<QLineEdit*>("name"), Qt::Key_Return);
    });
    trigger("file.new-tank");
    waitForDialogs();
    CHECK(session().path().filename() == "Crypt.map");
}

TEST_CASE_METHOD(Window, "The game's form writes what was typed, and keeps the other keys") {
    Project expected = editor().workspace.project();
    expected.settings.set("unknown", 7);
    expected.settings.set("world_map", "maps/not yet made.planet.json");
    must(editor().workspace.saveProject(expected));
    expectDialog([](QDialog& dialog) {
        dialog.activateWindow();
        // To qWaitForWindowActive, a dialog is active already while its parent is.
        waitFor([&] { return QApplication::activeWindow() == &dialog; });
        dialog.findChild<QPlainTextEdit*>("credits")->insertPlainText("# Музыка\n<b>Me</b>");
        dialog.findChild<QTableWidget*>("text")->item(0, 1)->setText("Новая игра");
        auto* author = dialog.findChild<QLineEdit*>("author");
        author->setFocus();
        QTest::keyClicks(author, "A. & B.");
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    });
    trigger("game.settings");
    waitForDialogs();
    expected.settings.set("author", "A. & B.");
    expected.settings.set("credits", "# Музыка\n<b>Me</b>");
    expected.settings.set("text", Properties{{"New game", "Новая игра"}});
    CHECK(must(Project::load(project)).write() == expected.write());
}

TEST_CASE("A designer's first level starts the game, and a later one joins its end") {
    Window window("grid");
    const auto levels = [&] { return must(Project::load(window.project)).levels; };
    window.newLevel("tank");
    window.newLevel("grid");
    CHECK(levels().front() == "maps/New level.map");
    CHECK(levels().back() == "maps/New level 2.grid.json");
}

TEST_CASE("In a game with a world map, each new level gets a pin of its own on land") {
    Window window("sample");
    window.newLevel("tank");
    window.newLevel("planet");
    const Project project = must(Project::load(window.project));
    const Level map = must(loadLevel(window.project / GameInfo(project).worldMap));
    CHECK(GameInfo(project).pinnedOn(map).size() == project.levels.size() - 2); // All but the map and the hub.
    std::set<Cell> cells;
    for (const Entity& pin : map.entities) {
        const Cell cell = map.surface->cellAt(pin.position);
        CHECK(cells.insert(cell).second);
        CHECK((map.layer("height")[cell] > 0 || !pin.properties["level"].text().starts_with("maps/New")));
    }
}
