#include "io/level/LevelFile.h"
#include "io/level/ReplayFile.h"
#include "tests/app/editor/Window.h"

#include <QSlider>

using namespace diorama;
using namespace diorama::test;

namespace {

constexpr int keyW = 17;

struct PlayWindow : Window {
    Playtest& playtest() { return *editor().playtesting.playtest(); }
    Actor player() { return playtest().runner().game().player(); }

    void runTicks(int ticks) {
        const int goal = playtest().runner().tick() + ticks;
        waitFor([&] { return playtest().runner().tick() >= goal; });
    }

    /// Holds the key at W's place, which a Russian keyboard prints as Ц, until the player has moved.
    void walk() {
        const glm::vec3 from = player().position;
        setKey(keyW, u'Ц', true);
        waitFor([&] { return glm::distance(player().position, from) > 0.3F; });
    }
};

int brightness(const QImage& picture) {
    return qGray(picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
}

} // namespace

TEST_CASE_METHOD(PlayWindow, "Light painted during play is in the next frame and in the saved file") {
    newLevel("grid");
    press(Qt::Key_F5);
    runTicks(2);
    const int before = brightness(picture(1));
    press(Qt::Key_F4);
    chooseSwatch([](const Swatch& swatch) { return swatch.layer == "light" && swatch.value == 0; });
    trigger("grid/tool.fill");
    drag(point(0.5, 0.5), point(0.5, 0.5));
    CHECK(brightness(viewport(1).grabFramebuffer()) < before - 10);
    CHECK(playtest().runner().isMarked());
    const Cell here = session().level().surface->cellAt(player().position);
    press(QKeySequence::Save);
    press(Qt::Key_Escape);
    CHECK(editor().playtesting.playtest() == nullptr);
    CHECK(must(loadLevel(session().path())).layer("light")[here] == 0);
    CHECK(session().runs().all().back().replay.trailOnly);
}

TEST_CASE_METHOD(PlayWindow, "Playing changes neither the bytes, the history nor the modified mark, and is recorded") {
    newLevel(GENERATE("grid", "tank"));
    const std::string before = bytes();
    press(Qt::Key_F5);
    runTicks(1);
    setKey(57, Qt::Key_Space, true);
    walk();
    press(Qt::Key_F7);
    const RunResult result = playtest().runner().result();
    press(Qt::Key_Escape);
    CHECK(bytes() == before);
    CHECK(document().history().size() == 1);
    CHECK_FALSE(document().isModified());

    must(editor().playtesting.watch(0));
    waitFor([&] { return playtest().isPaused(); });
    CHECK((playtest().runner().result() == result));
    press(Qt::Key_Escape);
    CHECK(session().runs().all().size() == 1);
}

TEST_CASE_METHOD(PlayWindow, "A tank level is painted beside its running game, and a restart keeps the bot playing") {
    newLevel("tank");
    trigger("play.bot");
    runTicks(2);
    press(QKeySequence("Shift+F5"));
    CHECK(playtest().isWatching());
    press(Qt::Key_F7);
    CHECK(editor().viewports.playIndex() == 1);
    const QImage before = picture(1);
    picture(0);
    chooseSwatch([](const Swatch& swatch) { return swatch.asset == "water.mtl"; });
    drag(point(0.4, 0.55), point(0.6, 0.55));
    CHECK(document().position() == 1);
    CHECK(picture(1) != before);
    press(Qt::Key_Escape);
    CHECK_FALSE(viewport(1).isVisible());
}

TEST_CASE_METHOD(PlayWindow, "Zooming is harmless in a viewport that holds only a game") {
    newLevel("tank");
    trigger("play.play");
    runTicks(2);
    trigger("view.zoom-in");
    CHECK(editor().playtesting.playtest() != nullptr);
}

TEST_CASE_METHOD(PlayWindow, "The next run shows nothing of the last") {
    newLevel("tank");
    const auto firstPicture = [&] {
        trigger("play.play");
        playtest().seek(0);
        picture(1);
        return viewport(1).snapshot();
    };
    const QImage fresh = firstPicture();
    playtest().setPaused(false);
    setKey(57, Qt::Key_Space, true);
    walk();
    press(Qt::Key_Escape);
    CHECK(firstPicture() == fresh);
}

TEST_CASE_METHOD(PlayWindow, "A key does not stick when the focus is lost, and a still mouse gives a still view") {
    newLevel("grid");
    press(Qt::Key_F5);
    runTicks(2);
    walk();
    viewport(1).clearFocus();
    viewport(1).setFocus();
    runTicks(40);
    QTest::mouseClick(&viewport(1), Qt::LeftButton, {}, {5, 5});
    const Actor resting = player();
    for (int count = 0; count < 5; ++count) { // As where the pointer cannot be warped back to the middle.
        QMouseEvent still(QEvent::MouseMove, QPointF(5, 5), viewport(1).mapToGlobal(QPointF(5, 5)), Qt::NoButton, {},
                          {});
        QApplication::sendEvent(&viewport(1), &still);
        playtest().stepOnce();
    }
    CHECK(glm::distance(player().position, resting.position) < 0.01F);
    CHECK(player().facing == resting.facing);
    press(Qt::Key_Escape);
    CHECK(QWidget::mouseGrabber() == nullptr);
}

TEST_CASE_METHOD(PlayWindow, "The timeline rewinds the game and not the edits, and play goes on from there") {
    newLevel("grid");
    press(Qt::Key_F5);
    runTicks(1);
    const glm::vec3 start = player().position;
    walk();
    setKey(keyW, u'Ц', false);
    document().edit({}, [](Level& level) { level.layer("light").set(0, 1); });
    press(Qt::Key_F7);
    auto* timeline = main->findChild<QSlider*>("timeline");
    if (GENERATE(true, false)) {
        QTest::keyClick(timeline, Qt::Key_Home);
    } else {
        QTest::mousePress(timeline, Qt::LeftButton, {}, timeline->rect().center());
        CHECK(std::abs(2 * playtest().runner().tick() - playtest().runner().length()) <= 2);
        QTest::mouseMove(timeline, {0, 5});
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, {0, 5});
    }
    CHECK(playtest().runner().tick() == 0);
    CHECK(player().position == start);
    CHECK(session().level().layer("light")[0] == 1);
    press(Qt::Key_F8);
    CHECK(playtest().runner().tick() == 1);
    press(Qt::Key_F7);
    runTicks(2);
    CHECK(playtest().runner().length() == playtest().runner().tick());
}

TEST_CASE_METHOD(PlayWindow, "Play from the cursor starts under the pointer") {
    newLevel("grid");
    moveMouse(point(0.5, 0.5));
    const Cell pointed = session().toolbox().lastHit().cell;
    press(Qt::Key_F6);
    CHECK(session().level().surface->cellAt(player().position) == pointed);
}

TEST_CASE_METHOD(PlayWindow, "A replay of another version of the level says so, and opens as a trail") {
    newLevel("grid");
    trigger("play.bot");
    runTicks(30);
    const Replay replay =
        signedFor(playtest().runner().replay(), session().level(), editor().workspace.project().levels.front());
    must(writeFile(folder / "tester.replay.json", writeReplay(replay)));
    press(Qt::Key_Escape);
    document().edit({}, [](Level& level) { level.layer("light").set(0, 1); });
    expectMessage("another version");
    openFiles(editor(), {folder / "tester.replay.json"});
    CHECK(editor().playtesting.playtest() == nullptr);
    REQUIRE(session().overlay().trails.size() == 1);
    CHECK(session().overlay().trails.front().path.size() == replay.trail.path.size());
}

TEST_CASE_METHOD(PlayWindow, "What is sculpted on a planet in Play can be kept as one step") {
    newLevel("planet");
    const std::string before = bytes();
    press(Qt::Key_F5);
    runTicks(2);
    moveMouse(point(0.5, 0.5));
    QTest::mousePress(&viewport(), Qt::LeftButton, {}, point(0.5, 0.5));
    runTicks(2);
    QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, point(0.5, 0.5));
    runTicks(2);
    CHECK(bytes() == before);
    if (GENERATE(true, false)) {
        expectMessage("Keep what you changed", "Keep");
    } else {
        // The key that stops the game must not also throw the work away.
        expectDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
    }
    press(Qt::Key_Escape);
    CHECK(bytes() != before);
    CHECK(document().position() == 1);
}

TEST_CASE_METHOD(PlayWindow, "A planet is played from the designer's camera, which is as it was afterwards") {
    newLevel("planet");
    editor().viewports.client(0)->zoom(4);
    const auto cellShown = [&] { return editor().viewports.client(0)->pick(point(0.3, 0.5)).hit.cell; };
    const Cell before = cellShown();
    press(Qt::Key_F5);
    runTicks(2);
    CHECK(session().level().surface->distance(cellShown(), before) < 1.5F);
    setKey(32, Qt::Key_D, true);
    runTicks(30);
    setKey(32, Qt::Key_D, false);
    CHECK(session().level().surface->distance(cellShown(), before) > 2);
    press(Qt::Key_Escape);
    picture();
    CHECK(cellShown() == before);
}

TEST_CASE_METHOD(PlayWindow, "A running game's keys are its own with any modifier, but for the Play menu's shortcuts") {
    newLevel(GENERATE("grid", "tank"));
    press(Qt::Key_F5);
    runTicks(2);
    // As Qt asks the focus widget before it looks for a shortcut.
    const auto gameTakes = [&](int code, Qt::Key key, Qt::KeyboardModifiers modifiers) {
        QKeyEvent asking(QEvent::ShortcutOverride, key, modifiers, nativeCode(code), 0, 0);
        asking.ignore();
        QApplication::sendEvent(QApplication::focusWidget(), &asking);
        return asking.isAccepted();
    };
    for (const Qt::KeyboardModifier modifier : {Qt::ControlModifier, Qt::AltModifier, Qt::ShiftModifier}) {
        CHECK(gameTakes(keyW, Qt::Key_W, modifier));
        CHECK(gameTakes(15, Qt::Key_Tab, modifier));
    }
    QKeyEvent forward(QEvent::KeyPress, Qt::Key_W, Qt::ControlModifier, nativeCode(keyW), 0, 0);
    QSpontaneKeyEvent::setSpontaneous(&forward); // Or Qt would look for a shortcut again, without the scan code.
    qApp->notify(QApplication::focusWidget(), &forward);
    runTicks(2);
    CHECK(playtest().runner().replay().inputs.back().held.has(Action::Forward));

    editor().actions["play.restart"].setShortcut(QKeySequence("Ctrl+R"));
    CHECK_FALSE(gameTakes(19, Qt::Key_R, Qt::ControlModifier));
    press(Qt::Key_F7);
    CHECK_FALSE(gameTakes(31, Qt::Key_S, Qt::ControlModifier));
}

TEST_CASE_METHOD(PlayWindow, "What is sculpted in Play can be had at any moment, until it is kept or discarded") {
    newLevel("planet");
    Playtesting& playtesting = editor().playtesting;
    std::optional<Level> announced;
    QObject listener;
    QObject::connect(&playtesting, &Playtesting::unkeptLevelChanged, &listener,
                     [&] { announced = playtesting.unkeptLevel(); });
    press(Qt::Key_F5);
    runTicks(2);
    CHECK_FALSE(playtesting.unkeptLevel());
    moveMouse(point(0.5, 0.5));
    QTest::mousePress(&viewport(), Qt::LeftButton, {}, point(0.5, 0.5));
    runTicks(2);
    QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, point(0.5, 0.5));
    waitFor([&] { return announced.has_value(); });
    CHECK((announced->layers != session().level().layers));
    expectDialog([&](QDialog& dialog) {
        CHECK(playtesting.unkeptLevel());
        QTest::keyClick(&dialog, Qt::Key_Escape);
    });
    press(Qt::Key_Escape);
    CHECK_FALSE(announced);
}
