#include "tests/app/editor/Window.h"

#include <QProcess>

#include <numbers>

using namespace diorama;
using namespace diorama::test;

// tests/weston runs this. Its X server's mouse is Weston's, on a screen with room for a full turn beside the window.
TEST_CASE_METHOD(Window, "On Wayland, mouse look goes all the way round, and then frees the pointer", "[.][wayland]") {
    REQUIRE(QGuiApplication::platformName().startsWith("wayland"));
    const auto xdotool = [](const QString& words) {
        REQUIRE(QProcess::execute("xdotool", words.split(' ')) == 0);
        QTest::qWait(50);
    };
    newLevel("grid");
    // No program on Wayland knows where its window is, and none has the pointer while Weston fades in.
    constexpr int screenWidth = 7000;
    int x = 0;
    waitFor([&] {
        x = (x + 300) % screenWidth;
        xdotool(QString("mousemove %1 350").arg(x));
        // The pointer's arrival may be late news of the move before.
        return main->underMouse() && !QTest::qWaitFor([&] { return !main->underMouse(); }, 1000);
    });
    const QPoint toMiddle = viewport(1).rect().center() - viewport(1).mapFromGlobal(QCursor::pos());
    xdotool(QString("mousemove_relative -- %1 %2 click 2").arg(toMiddle.x()).arg(toMiddle.y()));
    waitFor([&] { return main->isActiveWindow(); });
    xdotool("key F5");
    waitFor([&] { return editor().playtesting.playtest() != nullptr; });
    Playtest& playtest = *editor().playtesting.playtest();
    xdotool("click 1");

    const auto bearing = [&] {
        const glm::vec3 facing = playtest.runner().game().player().facing;
        return std::atan2(facing.z, facing.x);
    };
    constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
    float turned = 0;
    for (int move = 0; move < 28 && std::abs(turned) < fullTurn; ++move) {
        const float before = bearing();
        xdotool(x < screenWidth / 2 ? "mousemove_relative 100 0" : "mousemove_relative -- -100 0");
        const int tick = playtest.runner().tick();
        waitFor([&] { return playtest.runner().tick() > tick + 1; });
        turned += std::remainder(bearing() - before, fullTurn);
    }
    CHECK(std::abs(turned) >= fullTurn);

    xdotool("key Escape");
    const QPoint before = QCursor::pos();
    xdotool("mousemove_relative 40 0");
    waitFor([&] { return QCursor::pos() != before; });
}
