#include "app/editor/game/CampaignView.h"
#include "app/editor/game/ScreenPreview.h"
#include "app/editor/play/Playtesting.h"
#include "engine/core/Json.h"
#include "io/level/LevelFile.h"
#include "tests/app/editor/Window.h"
#include "widgets/Translate.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/session/LevelSession.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

using namespace diorama;
using namespace diorama::test;

namespace {

constexpr int enterCode = 28;
constexpr int wCode = 17;

struct GameWindow : Window {
    GameWindow() {
        for (const std::string& level : levels) {
            must(writeFile(project / level, R"({"kind": "grid", "version": 1, "width": 6, "height": 3,
                "settings": {"rules": ["when start: add health -30"]},
                "layers": {"walls": {"names": ["textures/brick_dark.png"], "rows": ["a6", "a.4a", "a6"]}},
                "entities": [{"id": "1", "type": "player_start", "at": [1.5, 1.5]}, {"id": "2", "type": "exit", "at": [4.5, 1.5]}]})"));
        }
        Project changed = editor().workspace.project();
        changed.levels = levels;
        must(editor().workspace.saveProject(changed));
    }

    Playtest& playtest() { return *editor().playtesting.playtest(); }
    int health() { return playtest().runner().game().counters()["health"].integer(); }
    Properties settings() { return must(Project::load(project)).settings; }

    void hold(int code, int printed, bool down) {
        QKeyEvent event(down ? QEvent::KeyPress : QEvent::KeyRelease, printed, {}, nativeCode(code), 0, 0);
        QApplication::sendEvent(&playtest().viewport(), &event);
    }

    /// Presses Enter, in whatever menu shows, until a level is being played.
    void enter(const std::string& level, int wantedHealth) {
        waitFor([&] {
            hold(enterCode, Qt::Key_Return, true);
            hold(enterCode, Qt::Key_Return, false);
            QTest::qWait(100);
            return editor().listedLevel() == level && health() == wantedHealth &&
                   !playtest().runner().game().cheats.invulnerable;
        });
    }

    static void pressOk(QDialog& dialog) {
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    }

    const std::vector<std::string> levels{"maps/one.grid.json", "maps/two.grid.json"};
};

} // namespace

TEST_CASE_METHOD(GameWindow, "The whole game is played from its title, and each level opens, rewinds and takes edits") {
    trigger("play.game");
    REQUIRE(editor().playtesting.playtest() != nullptr);
    enter(levels[0], 70);
    hold(wCode, Qt::Key_W, true);
    waitFor([&] { return playtest().runner().game().outcome() == Outcome::Won; });
    hold(wCode, Qt::Key_W, false);
    enter(levels[1], 40);

    playtest().seek(0);
    CHECK(health() == 70);
    document().edit(Message::verbatim("Rules"),
                    [](Level& level) { level.settings.set("rules", Value::List{"when start: add health -1"}); });
    playtest().setPaused(false);
    waitFor([&] { return health() == 69; });
    trigger("play.play");
    CHECK(editor().playtesting.playtest() == nullptr);

    trigger("play.game-from-here");
    waitFor([&] { return health() == 69; });
    CHECK(playtest().isWholeGame());
}

TEST_CASE_METHOD(GameWindow, "A part of the status bar is dragged to another corner, and Undo takes the layout back") {
    expectDialog([&](QDialog& dialog) {
        auto* tabs = dialog.findChild<QTabWidget*>();
        tabs->setCurrentIndex(1);
        auto* picture = tabs->currentWidget()->findChild<QWidget*>("preview");
        const auto* preview = static_cast<ScreenPreview*>(picture->parentWidget());
        waitFor([&] { return preview->transform().m11() < 1; });
        const auto at = [&](int x, int y) { return preview->transform().map(QPoint(x, y)); };
        QTest::mousePress(picture, Qt::LeftButton, {}, at(640, 670));
        QMouseEvent move(QEvent::MouseMove, at(1200, 80), at(1200, 80), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(picture, &move);
        QTest::mouseRelease(picture, Qt::LeftButton, {}, at(1200, 80));
        pressOk(dialog);
    });
    trigger("game.look");
    waitForDialogs();
    const Value layout = must(parseJson(must(readFile(project / "hud/grid.hud.json"))));
    const auto face =
        std::ranges::find(layout["parts"].list(), Value("face"), [](const Value& part) { return part["type"]; });
    CHECK((*face)["anchor"].text() == "top_right");
    CHECK(std::abs((*face)["x"].integer() + 23) <= 4);
    trigger("edit.undo");
    CHECK_FALSE(std::filesystem::exists(project / "hud/grid.hud.json"));
}

TEST_CASE_METHOD(GameWindow, "A level's options, a story page and a translation are set in the window") {
    expectDialog([&](QDialog& dialog) {
        auto* graph = static_cast<CampaignView*>(dialog.findChild<QWidget*>("graph"));
        CHECK(graph->boxOf(levels[1]).top() > graph->boxOf(levels[0]).bottom());
        QTest::mouseClick(graph, Qt::LeftButton, {}, graph->boxOf(levels[1]).center().toPoint());
        static_cast<QCheckBox&>(dialog.findChild<PropertyForm*>("level-options")->field("afresh")).click();
        dialog.findChild<QAction*>("add-page")->trigger();
        dialog.findChild<QPlainTextEdit*>("page-text")->setPlainText("Once\nupon a time");
        pressOk(dialog);
    });
    trigger("game.campaign");
    waitForDialogs();
    CHECK(settings()["level_options"][levels[1]]["afresh"].flag());
    CHECK(settings()["story"].at(0)["text"].text() == "Once\nupon a time");

    must(writeFile(project / "translations.json", R"({"version": 1, "languages": {"de": {}}})"));
    must(editor().workspace.reload());
    expectDialog([&](QDialog& dialog) {
        auto* table = dialog.findChild<QTableWidget*>("texts");
        table->item(table->findItems("Once¶upon a time", Qt::MatchExactly).at(0)->row(), 1)->setText("Es war¶einmal");
        pressOk(dialog);
    });
    trigger("game.languages");
    waitForDialogs();
    CHECK(
        must(parseJson(must(readFile(project / "translations.json"))))["languages"]["de"]["Once\nupon a time"].text() ==
        "Es war\neinmal");
}

TEST_CASE_METHOD(GameWindow, "A running game follows edits to game.json") {
    trigger("play.game");
    enter(levels[0], 70);
    Project changed = editor().workspace.project();
    changed.settings.set("level_options", Properties{{levels[1], Properties{{"afresh", true}}}});
    must(editor().workspace.saveProject(changed));
    hold(wCode, Qt::Key_W, true);
    waitFor([&] { return playtest().runner().game().outcome() == Outcome::Won; });
    hold(wCode, Qt::Key_W, false);
    enter(levels[1], 70);

    // With its level gone, it goes on in one that is left.
    changed.levels = {levels[0]};
    must(editor().workspace.saveProject(changed));
    waitFor([&] { return editor().listedLevel() == levels[0]; });
    REQUIRE(editor().playtesting.playtest() != nullptr);
    CHECK(playtest().isWholeGame());
}

TEST_CASE_METHOD(GameWindow, "The Problems panel knows what an earlier level gives") {
    const bool gives = GENERATE(false, true);
    Level first = must(loadLevel(project / levels[0]));
    first.settings.set("rules", Value::List{gives ? "when start: add seal 1" : "when start: add seal 0"});
    must(writeFile(project / levels[0], writeLevel(first)));
    Project changed = editor().workspace.project();
    changed.settings.set("counters", Properties{{"seal", Properties{{"scope", "game"}}}});
    must(editor().workspace.saveProject(changed));
    REQUIRE(editor().files.open(project / levels[1]));
    document().edit(Message::verbatim("Door"), [](Level& level) {
        level.entities.put({.id = 9, .type = "door", .position = {3.5, 0, 1.5}, .properties = {{"key", "seal"}}});
    });
    waitForChecks();
    CHECK(std::ranges::count(session().check().problems(), "unproven", &Problem::code) == (gives ? 0 : 1));
}

TEST_CASE_METHOD(GameWindow, "A font that is added is put to use, and Enter chooses in a drop-down list") {
    expectDialog([&](QDialog& dialog) {
        auto* screens = dialog.findChild<QComboBox*>("screen");
        screens->showPopup();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return}) {
            QTest::keyClick(screens->view(), key);
        }
        CHECK(screens->currentIndex() == 1);
        screens->hidePopup();

        expectDialog([](QDialog& files) {
            files.findChild<QLineEdit*>("fileNameEdit")
                ->setText(toQString(sourceFolder() / "resources/sample/fonts/pocket_round.ttf"));
            files.accept();
        });
        const QWidget* page = dialog.findChild<PropertyForm*>("look")->parentWidget();
        page->findChild<QToolButton*>({}, Qt::FindDirectChildrenOnly)->click();
        pressOk(dialog);
    });
    trigger("game.look");
    waitForDialogs();
    CHECK(settings()["font"].text() == "fonts/pocket_round.ttf");
}
