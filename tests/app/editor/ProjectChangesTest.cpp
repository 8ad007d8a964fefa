// What the dialogs write: it never replaces what they have not seen, and Undo takes it back.
#include "app/editor/assets/DefinitionDialog.h"
#include "app/editor/files/Renaming.h"
#include "engine/core/Json.h"
#include "io/files/editor/Versions.h"
#include "io/level/ReplayFile.h"
#include "io/project/editor/assets/BakeRecord.h"
#include "tests/app/editor/GridWindow.h"
#include "widgets/Translate.h"

#include <QDialogButtonBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>
#include <QTreeWidget>

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
namespace fs = std::filesystem;

namespace {

void click(QDialog& dialog, QDialogButtonBox::StandardButton button) {
    dialog.findChild<QDialogButtonBox*>()->button(button)->click();
}

Properties keysOf(const Path& file) {
    return must(parseJson(must(readFile(file)))).object();
}

/// As another program would.
void changeOnDisk(const Path& file, std::string_view key, const Value& value) {
    Properties keys = keysOf(file);
    keys.set(key, value);
    must(writeFile(file, toIndentedJson(keys)));
}

void type(QDialog& dialog, const char* field, const QString& text) {
    auto* line = dialog.findChild<QLineEdit*>(field);
    line->selectAll();
    QTest::keyClicks(line, text);
    Q_EMIT line->editingFinished();
}

} // namespace

TEST_CASE_METHOD(GridWindow, "The entity type form keeps a change on disk, and is undone in turn with the level") {
    const Path scarab = project / "entities/scarab.json";
    setLight(3);
    std::string theirs;
    expectDialog([&](QDialog& dialog) {
        changeOnDisk(scarab, "speed", 1.25);
        theirs = must(readFile(scarab));
        type(dialog, "name", "Beetle");
        click(dialog, QDialogButtonBox::Save);
    });
    editDefinition(editor(), "entities/scarab.json");
    CHECK(keysOf(scarab)["speed"].number() == 1.25);
    CHECK(keysOf(scarab)["name"].text() == "Beetle");
    setLight(4);

    trigger("edit.undo");
    CHECK(light() == 3);
    CHECK(keysOf(scarab)["name"].text() == "Beetle");
    trigger("edit.undo");
    CHECK(light() == 3);
    CHECK(must(readFile(scarab)) == theirs);
    trigger("edit.undo");
    CHECK(light() != 3);
    trigger("edit.redo");
    CHECK(must(readFile(scarab)) == theirs);
    trigger("edit.redo");
    CHECK(keysOf(scarab)["name"].text() == "Beetle");
    CHECK(light() == 3);
}

TEST_CASE_METHOD(GridWindow, "History lists the project's steps among the level's, and a click goes through both") {
    const Path scarab = project / "entities/scarab.json";
    editor().workspace.history().clear();
    setLight(3);
    expectDialog([&](QDialog& dialog) {
        type(dialog, "name", "Beetle");
        click(dialog, QDialogButtonBox::Save);
    });
    editDefinition(editor(), "entities/scarab.json");
    setLight(4);
    setLight(5);
    raisePanel("history");
    auto* list = main->findChild<QDockWidget*>("history")->findChild<QListView*>();
    waitFor([&] { return list->model()->rowCount() == 5; });
    CHECK(list->model()->index(2, 0).data().toString() == "Save entities/scarab.json");
    const auto choose = [&](int row, int expectedLight) {
        list->setCurrentIndex(list->model()->index(row, 0));
        waitFor([&] { return light() == expectedLight; });
        return keysOf(scarab)["name"].text();
    };
    CHECK(choose(3, 4) == "Beetle");
    CHECK(choose(1, 3) == "Scarab");
    CHECK(choose(4, 5) == "Beetle");
}

TEST_CASE("An entity type can take a sprite from the library, which comes along") {
    Window window("empty");
    window.expectDialog([&](QDialog& dialog) {
        type(dialog, "name", "Vase");
        click(dialog, QDialogButtonBox::Save);
    });
    editDefinition(window.editor(), {},
                   {{"role", "prop"},
                    {"sprite", "sprites/urn.sprite.json"},
                    {"rules", Value::List{"when used: sound \"sounds/secret.sound.json\""}}});
    for (const char* file : {"entities/vase.json", "sprites/urn.png", "sounds/secret.sound.json"}) {
        CHECK(fs::exists(window.project / file));
    }
    CHECK_FALSE(fs::exists(window.project / "sprites/palm.png"));
}

TEST_CASE_METHOD(Window, "A form asks before it replaces the same key's change on disk") {
    const bool isGame = GENERATE(true, false);
    const bool replaces = GENERATE(true, false);
    const Path file = project / (isGame ? "game.json" : "entities/scarab.json");
    const char* key = isGame ? "title" : "name";
    expectDialog([&](QDialog& dialog) {
        changeOnDisk(file, key, "Theirs");
        must(editor().workspace.reload());
        type(dialog, key, "Mine");
        click(dialog, isGame ? QDialogButtonBox::Ok : QDialogButtonBox::Save);
        dialog.done(QDialog::Rejected);
    });
    expectMessage("changed on disk", replaces ? "Replace" : "Cancel");
    isGame ? trigger("game.settings") : editDefinition(editor(), "entities/scarab.json");
    CHECK(keysOf(file)[key].text() == (replaces ? "Mine" : "Theirs"));
    CHECK(versionsOf(file).size() == (replaces ? 1 : 0));
}

TEST_CASE_METHOD(GridWindow, "A game.json in conflict is among the problems, and nothing is written over it") {
    const std::string conflict = "{\n<<<<<<< HEAD\n";
    must(writeFile(project / "game.json", conflict));
    waitFor([&] { return !session().check().problems().empty(); });
    CHECK_THAT(session().check().problems().front().message.text(), Contains("game.json") && Contains("conflict"));
    Project changed = editor().workspace.project();
    changed.settings.set("title", "Mine");
    CHECK_THAT(errorOf(editor().workspace.saveProject(changed)), Contains("conflict"));
    CHECK(must(readFile(project / "game.json")) == conflict);
}

TEST_CASE_METHOD(Window, "Undoing a setting leaves the level that joined the game after it") {
    Project changed = editor().workspace.project();
    changed.settings.set("author", "Me");
    must(editor().workspace.saveProject(changed, Message::verbatim("Author")));
    newLevel("grid");
    trigger("edit.undo");
    CHECK_FALSE(must(Project::load(project)).settings.contains("author"));
    CHECK(must(Project::load(project)).levels.size() == 1);
}

TEST_CASE_METHOD(GridWindow, "Undoing an import removes no file that is used, or that was changed since") {
    const std::string path = "textures/green.png";
    must(editor().workspace.write({{{path, must(readFile(project / "textures/door_red.png"))}}},
                                  Message::verbatim("Import")));
    const bool isUsed = GENERATE(true, false);
    if (isUsed) {
        Level other = session().level();
        other.layer("walls").set(0, other.layer("walls").valueFor(path));
        must(writeFile(project / "maps/other.grid.json", writeLevel(other)));
    } else {
        must(writeFile(project / path, "painted"));
    }
    expectMessage(isUsed ? "maps/other.grid.json uses it now" : "changed on disk");
    trigger("edit.undo");
    CHECK(fs::exists(project / path));
}

TEST_CASE_METHOD(Window, "The texture maker asks before it replaces a picture that its recipe did not make") {
    const Path picture = project / "textures/door_red.png";
    const std::string stock = must(readFile(picture));
    const std::string painted = must(readFile(project / "textures/door_blue.png"));
    const bool isPainted = GENERATE(true, false);
    must(writeFile(picture, isPainted ? painted : stock));
    expectDialog([&](QDialog& dialog) {
        auto* recipes = dialog.findChild<QListView*>("recipes");
        const QAbstractItemModel& model = *recipes->model();
        Q_EMIT recipes->clicked(model.match(model.index(0, 0), Qt::DisplayRole, "door red").at(0));
        auto* text = dialog.findChild<QPlainTextEdit*>();
        // Twice, since the second save replaces a picture that is no longer the stock one.
        for (const int seed : {11, 12}) {
            Properties recipe = must(parseJson(text->toPlainText().toStdString())).object();
            recipe.set("seed", seed);
            text->setPlainText(fromUtf8(toIndentedJson(recipe)));
            click(dialog, QDialogButtonBox::Save);
        }
        dialog.done(0);
    });
    for (int count = 0; count < (isPainted ? 2 : 0); ++count) {
        expectMessage("Replace textures/door_red.png?", "Cancel");
    }
    trigger("assets.texture_maker");
    CHECK((must(readFile(picture)) == painted) == isPainted);
    CHECK(must(readFile(picture)) != stock);
    CHECK((keysOf(project / "textures/door_red.texture.json")["seed"].integer() == 12) == !isPainted);
}

TEST_CASE_METHOD(Window, "A file that was replaced or removed is restored from the window") {
    const Path file = project / "textures/door_red.png";
    const std::string first = must(readFile(file));
    FileSet removal;
    removal.replace("textures/door_red.png", first, std::nullopt);
    must(editor().workspace.write(removal));
    Project changed = editor().workspace.project();
    changed.settings.set("author", "Me");
    must(editor().workspace.saveProject(changed));
    expectDialog([](QDialog& dialog) {
        CHECK(dialog.findChild<QTreeWidget*>()->topLevelItemCount() == 2);
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "door");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    trigger("file.restore");
    CHECK(must(readFile(file)) == first);
}

TEST_CASE_METHOD(GridWindow, "After an asset is renamed, every step of the history has its new name") {
    const std::string fresh = bytes();
    const std::string old(session().level().layer("walls").names().front());
    chooseSwatch([&](const Swatch& swatch) { return swatch.layer == "walls" && swatch.asset == old; });
    setLight(3);
    const bool isSaved = GENERATE(true, false);
    if (isSaved) {
        trigger("file.save");
    }
    const std::string renamed = must(renameAsset(editor(), old, "masonry"));
    CHECK(document().isModified() == !isSaved);
    CHECK(session().toolbox().brush().asset == renamed);
    CHECK(document().history().size() == 2);
    document().goTo(0);
    CHECK_THAT(bytes(), Contains(renamed) && !Contains(old));
    document().goTo(1);
    trigger("file.save");

    trigger("edit.undo");
    CHECK(light() == 3);
    CHECK(fs::exists(project / old));
    CHECK_FALSE(fs::exists(project / renamed));
    CHECK_THAT(must(readFile(file)), Contains(old) && !Contains(renamed));
    trigger("edit.undo");
    CHECK(bytes() == fresh);
    trigger("edit.redo");
    trigger("edit.redo");
    CHECK(fs::exists(project / renamed));
    waitForChecks();
    CHECK(session().check().problems().empty());
}

TEST_CASE("After a rename, a replay still fits its level and a recipe still knows what it made") {
    Window window("grid");
    const Path replay = window.project / "replays/run.replay.json";
    must(writeFile(replay, must(readFile(sourceFolder() / "tests/formats/1/sample/replays/heart.replay.json"))));
    const Level level =
        must(readLevel(must(readFile(sourceFolder() / "tests/formats/1/sample/maps/heart.grid.json")), "a.grid.json"));
    must(writeFile(window.project / "maps/heart.grid.json", writeLevel(level)));
    const std::string texture = must(renameAsset(window.editor(), level.layer("walls").names().front(), "masonry"));
    const std::string renamed = must(renameAsset(window.editor(), "maps/heart.grid.json", "core"));
    CHECK(must(loadReplay(replay)).level == renamed);
    must(runReplay(must(loadReplay(replay)), must(loadLevel(window.project / renamed)),
                   window.editor().workspace.assets()));

    FileSet baked{{{texture, "another picture"}}};
    recordBake(baked, window.project);
    CHECK(baked.unseenIn(window.project).empty());
}

TEST_CASE_METHOD(GridWindow, "A renamed level keeps its earlier versions") {
    for (const CellValue value : {3, 4}) {
        setLight(value);
        trigger("file.save");
    }
    must(renameAsset(editor(), toUtf8(file.lexically_relative(project)), "Crypt"));
    CHECK(session().path().filename() == "Crypt.grid.json");
    CHECK_FALSE(document().isModified());
    CHECK(versionsOf(session().path()).size() == 2);
    trigger("edit.undo");
    CHECK(session().path() == file);
    CHECK(versionsOf(file).size() == 2);
}
