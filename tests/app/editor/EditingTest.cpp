#include "engine/core/Random.h"
#include "io/level/LevelFile.h"
#include "tests/app/editor/Window.h"
#include "widgets/Translate.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

using namespace diorama;
using namespace diorama::test;

namespace {

bool isLight(const Swatch& swatch) {
    return swatch.layer == "light" && swatch.value == 0;
}

bool isLamp(const Swatch& swatch) {
    return swatch.entityType == "lamp";
}

/// Somewhere in the plan where a new grid map has floor.
QPoint openFloor(Window& window) {
    for (int step = 0; step < 400; ++step) {
        const int row = step / 20;
        const QPoint point = window.point(0.3 + 0.02 * (step % 20), 0.3 + 0.02 * row);
        const Hit hit = window.editor().viewports.client(0)->pick(point).hit;
        const Level& level = window.session().level();
        if (hit.cell != noCell && hit.entity == noEntity && level.layer("walls")[hit.cell] == 0 &&
            level.layer("floor")[hit.cell] != 0) {
            return point;
        }
    }
    FAIL("The new map has no floor in view");
    return {};
}

} // namespace

TEST_CASE("No two actions share their keys by default, and a rebound key shows its clash") {
    Window window;
    ActionTable& actions = window.editor().actions;
    for (const QAction* action : actions.all()) {
        INFO(action->objectName().toStdString());
        CHECK(actions.clashesWith(*action).isEmpty());
    }
    actions.rebind(actions["file.save"], {QKeySequence("B")});
    CHECK(actions.clashesWith(actions["file.save"]).contains(&actions["grid/tool.brush"]));
    actions.rebind(actions["file.save"], actions.defaultKeys(actions["file.save"]));
}

TEST_CASE("Whatever interrupts a stroke, undoing everything gives the first bytes and redoing it the last") {
    Window window;
    window.newLevel(GENERATE("grid", "tank"));
    window.trigger(window.session().level().kind + "/tool.brush");
    const std::string first = window.bytes();
    const std::vector<std::function<void()>> interruptions{
        [&] { window.press(QKeySequence::Undo); }, [&] { window.press(Qt::Key_Escape); },
        [&] { window.press(Qt::Key_L); },          [&] { window.press(Qt::Key_F5), window.press(Qt::Key_Escape); },
        [&] { window.viewport().clearFocus(); },   [] {},
    };
    double row = 0.3;
    for (const auto& interrupt : interruptions) {
        window.viewport().setFocus();
        QTest::mousePress(&window.viewport(), Qt::LeftButton, {}, window.point(0.35, row += 0.06));
        window.moveMouse(window.point(0.5, row), Qt::LeftButton);
        interrupt();
        window.moveMouse(window.point(0.6, row), Qt::LeftButton);
        QTest::mouseRelease(&window.viewport(), Qt::LeftButton, {}, window.point(0.6, row));
    }
    const std::string last = window.bytes();
    CHECK(window.document().position() == 2);
    window.document().goTo(0);
    CHECK(window.bytes() == first);
    window.document().goTo(window.document().history().size() - 1);
    CHECK(window.bytes() == last);
}

TEST_CASE("A value typed with a comma and no Enter is saved with a point, and one undo removes it") {
    QLocale::setDefault(QLocale(QLocale::German));
    Window window;
    window.newLevel("grid");
    window.chooseSwatch(isLamp);
    window.drag(openFloor(window), openFloor(window));
    window.raisePanel("inspector");
    const std::string before = window.bytes();
    QDoubleSpinBox* field = nullptr;
    waitFor([&] { return (field = window.main->findChild<QDoubleSpinBox*>("X")) != nullptr; });
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, GENERATE("1,25", "1.25"));
    window.press(QKeySequence::Save);
    CHECK_THAT(must(readFile(window.session().path())), Catch::Contains("\"at\": [1.25, "));
    window.trigger("edit.undo");
    CHECK(window.bytes() == before);
    QLocale::setDefault(QLocale::c());
}

TEST_CASE("Selecting leaves a level clean, and painting, undoing and saving gives the same bytes") {
    Window window;
    window.newLevel("grid");
    const std::string saved = must(readFile(window.session().path()));
    window.press(QKeySequence::SelectAll);
    CHECK_FALSE(window.document().isModified());
    window.press(Qt::Key_Escape);
    window.chooseSwatch(isLight);
    window.drag(window.point(0.3, 0.5), window.point(0.7, 0.5));
    CHECK(window.main->windowTitle().contains("•"));
    window.press(QKeySequence::Undo);
    CHECK_FALSE(window.main->windowTitle().contains("•"));
    window.press(QKeySequence::Save);
    CHECK(must(readFile(window.session().path())) == saved);
}

TEST_CASE("Under a Russian layout, tool keys and camera keys follow their places") {
    Window window;
    window.newLevel("grid");
    window.viewport().setFocus();
    window.setKey(38, u'Д', true);
    CHECK(window.session().toolbox().toolSpec().id == "line");
    const Cell before = window.editor().viewports.client(0)->pick(window.point(0.5, 0.5)).hit.cell;
    window.setKey(32, u'В', true);
    waitFor([&] { return window.editor().viewports.client(0)->pick(window.point(0.5, 0.5)).hit.cell != before; });
    window.setKey(32, u'В', false);
    CHECK(window.session().toolbox().toolSpec().id == "line");
}

TEST_CASE("The cell under the pointer is the one that is painted, at any scale", "[scale]") {
    Window window;
    window.newLevel("grid");
    window.chooseSwatch([](const Swatch& swatch) { return swatch.asset == "textures/screens.png"; });
    for (const QPoint at : {window.point(0.25, 0.3), window.point(0.75, 0.7)}) {
        window.session().toolbox().leave();
        const QImage before = window.picture();
        window.drag(at, at);
        window.session().toolbox().leave();
        const QImage after = window.picture();
        const QRect around = QRect(at * window.viewport().devicePixelRatioF() - QPoint(1, 1), QSize(3, 3));
        CHECK(before.copy(around) != after.copy(around));
    }
}

TEST_CASE("Floating, docking and hiding the viewport keeps its picture, also during play") {
    Window window;
    window.newLevel("grid");
    window.trigger("play.play");
    window.picture(1);
    window.trigger("play.pause");
    ViewportDock& dock = window.editor().viewports;
    const auto pictureAtFixedSize = [&] {
        window.viewport(1).setFixedSize(320, 240);
        return window.picture(1);
    };
    const QImage before = pictureAtFixedSize();
    for (int round = 0; round < 20; ++round) {
        dock.toggleFloating();
        QTest::qWait(5);
        dock.hide();
        dock.show();
    }
    CHECK(pictureAtFixedSize() == before);
    CHECK(before.pixel(160, 100) != before.pixel(10, 230));
}

TEST_CASE("An idle editor draws nothing") {
    Window window;
    window.newLevel("grid");
    window.waitForChecks();
    QTest::qWait(600);
    const int frames = window.viewport(0).framesDrawn() + window.viewport(1).framesDrawn();
    QTest::qWait(600);
    CHECK(window.viewport(0).framesDrawn() + window.viewport(1).framesDrawn() == frames);
}

TEST_CASE("A selection is copied to another level, and saved as a prefab for the project") {
    Window window;
    window.newLevel("grid");
    window.chooseSwatch(isLamp);
    window.drag(openFloor(window), openFloor(window));
    window.press(QKeySequence::Copy);
    window.expectDialog([](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "Lamp & <b>");
        QTest::keyClick(&dialog, Qt::Key_Return);
        CHECK(dialog.isVisible());
        dialog.findChild<QLineEdit*>("name")->clear();
        QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "Lamp & co");
        QTest::keyClick(dialog.findChild<QLineEdit*>("name"), Qt::Key_Return);
    });
    window.trigger("edit.save-prefab");
    window.waitForDialogs();

    window.newLevel("grid");
    const std::size_t entities = window.session().level().entities.size();
    window.press(QKeySequence::Paste);
    window.drag(openFloor(window), openFloor(window));
    auto* prefabs = window.main->findChild<QMenu*>("prefabs");
    Q_EMIT prefabs->aboutToShow();
    CHECK(prefabs->actions().front()->text() == "Lamp && co");
    prefabs->actions().front()->trigger();
    window.drag(openFloor(window), openFloor(window));
    CHECK(window.session().level().entities.size() == entities + 2);
}

TEST_CASE("Pasting and a level's commands leave locked layers and entities alone") {
    Window window;
    window.newLevel("grid");
    window.document().edit({}, [](Level& level) { level.layer("light").set(1, 3), level.layer("walls").set(1, 0); });
    window.session().toolbox().setLocked("walls", true);
    const Level before = window.session().level();
    window.trigger("edit.select-all");
    window.press(QKeySequence::Copy);
    window.session().toolbox().setLocked("entities", true);
    window.press(Qt::Key_Z);
    CHECK(window.session().level().layer("light") != before.layer("light"));
    window.press(QKeySequence::Paste);
    window.drag(openFloor(window), openFloor(window));
    CHECK(window.document().position() == 3);
    CHECK(window.session().level().layer("walls") == before.layer("walls"));
    CHECK(window.session().level().entities == before.entities);
}

TEST_CASE("A problem goes to its place, and its quick fix mends it") {
    Window window;
    window.newLevel("grid");
    window.document().edit({}, [](Level& level) { level.entities = {}; });
    window.waitForChecks();
    window.raisePanel("problems");
    const auto& problems = window.session().check().problems();
    const auto fixable =
        std::ranges::find_if(problems, [](const Problem& problem) { return static_cast<bool>(problem.fix); });
    REQUIRE(fixable != problems.end());
    const std::string code = fixable->code;
    auto* list = window.main->findChild<QDockWidget*>("problems")->findChild<QListView*>();
    list->setCurrentIndex(list->model()->index(static_cast<int>(fixable - problems.begin()), 0));
    QTest::mouseClick(window.main->findChild<QPushButton*>("fix"), Qt::LeftButton);
    window.waitForChecks();
    CHECK(std::ranges::count(window.session().check().problems(), code, &Problem::code) == 0);
}

TEST_CASE("What local checks find shows before the verdict on winning") {
    Window window;
    window.newLevel("grid");
    Level level = window.session().level();
    level.entities.put({newEntityId(), "player_start", {-5, 0, -5}, {}});
    // The whole map is walled up, so it cannot be won.
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        level.layer("walls").set(cell, level.layer("walls")[0]);
    }
    Workspace& workspace = window.editor().workspace;
    workspace.add(level, {}, workspace.assetsFor({}));
    const LiveCheck& check = window.session().check();
    std::vector<std::set<std::string>> shown;
    const QObject scope;
    QObject::connect(&check, &LiveCheck::problemsChanged, &scope, [&] {
        std::set<std::string>& codes = shown.emplace_back();
        std::ranges::transform(check.problems(), std::inserter(codes, codes.end()), &Problem::code);
    });
    window.waitForChecks();
    REQUIRE(shown.size() >= 2);
    CHECK((shown.front().contains("in-wall") && !shown.front().contains("unfinishable")));
    CHECK((shown.back().contains("in-wall") && shown.back().contains("unfinishable")));
}

TEST_CASE("Random clicks and keys in the window can all be undone", "[monkey]") {
    Window window;
    window.newLevel(GENERATE("grid", "planet", "tank"));
    const std::string first = window.bytes();
    Random random{11};
    const std::vector<ToolSpec> tools = window.session().toolbox().tools();
    const std::array keys{"Ctrl+Z", "Ctrl+Y", "Ctrl+S", "Del", "Ctrl+C", "Ctrl+V", "Esc", "Ctrl+D", "]"};
    const auto somewhere = [&] {
        const double across = random.within(0.2F, 0.8F);
        return window.point(across, random.within(0.2F, 0.8F));
    };
    for (int step = 0; step < 60; ++step) {
        window.session().toolbox().chooseTool(tools[random.below(static_cast<int>(tools.size()))]);
        const QPoint from = somewhere();
        window.drag(from, somewhere());
        window.press(QKeySequence(keys[random.below(keys.size())]));
    }
    window.picture();
    CHECK(window.document().history().size() > 5);
    window.document().goTo(0);
    CHECK(window.bytes() == first);
}
