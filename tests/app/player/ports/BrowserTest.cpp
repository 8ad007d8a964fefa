#include "engine/core/Json.h"
#include "tests/app/player/ports/Chromium.h"
#include "tests/app/player/ports/Shipped.h"
#include "widgets/Translate.h"

#include <QThread>

using namespace diorama;
using namespace diorama::test;

namespace {

constexpr PhysicalKey keyK{"KeyK", 37};
constexpr PhysicalKey keyL{"KeyL", 38};

struct Hosted : Shipped {
    /// Runs before the game does.
    void addScript(const std::string& script) const {
        must(writeFile(launcher, must(readFile(launcher)) + "<script>" + script + "</script>"));
    }
    void open(const std::string& level = {}) {
        browser.open(Browser::addressOf(launcher) + "#log" + (level.empty() ? "" : "&level=" + fromUtf8(level)),
                     Browser::usualSize);
        port->waitForLine(level.empty() ? "screen: title" : "screen: playing " + level);
    }
    /// A press that follows a change of screen at once is taken for an echo.
    void pressCalmly(PhysicalKey key) const {
        QThread::msleep(700);
        port->press(key);
    }
    void win() const {
        port->setKey(keyW, true);
        port->waitForScreen("won");
        port->setKey(keyW, false);
    }
    void playOnToYard() {
        open();
        port->press(keyEnter);
        port->waitForScreen("playing " + hall);
        win();
        pressCalmly(keyEnter);
        port->waitForScreen("playing " + yard);
    }

    Browser& browser = dynamic_cast<Browser&>(*port);
};

struct InChromium : Hosted {
    void tap(glm::ivec2 at) {
        QThread::msleep(700);
        chromium.touch("touchStart", at);
        chromium.touch("touchEnd");
    }

    Chromium& chromium = dynamic_cast<Chromium&>(browser);
};

} // namespace

TEST_CASE_METHOD(Hosted, "A game pauses when its WebGL context is lost, and goes on when it is back", "[web]") {
    addScript(R"(var loser;
        addEventListener('keyup', function (event) {
          var canvas = document.querySelector('canvas');
          if (event.code == 'KeyK') {
            canvas.addEventListener('webglcontextlost', () => console.log('lost'));
            (loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext();
          } else if (event.code == 'KeyL') {
            loser.restoreContext();
          }
        }))");
    const std::string level = GENERATE(hall, yard, globe);
    CAPTURE(level);
    open(level);
    port->press(keyK);
    port->waitForLine("lost");
    port->press(keyL);
    port->waitForScreen("paused");
    QThread::msleep(300);
    // The level shows through the menu's frosted backdrop, unless it has only space there.
    const Colour edge = browser.screenshot().at(20, 250);
    CHECK((edge.r + edge.g + edge.b > 70 || level == globe));
    pressCalmly(keyEnter);
    port->waitForScreen("playing " + level);
    if (level != globe) {
        win();
    }
}

TEST_CASE_METHOD(Hosted, "With storage blocked, progress lasts for the visit", "[web]") {
    addScript("Object.defineProperty(window, 'localStorage', {get: () => { throw new Error('blocked'); }})");
    playOnToYard();
    pressCalmly(keyEscape);
    port->waitForScreen("paused");
    port->press(keyUp);
    port->press(keyEnter);
    port->waitForScreen("title, continuing " + yard);
}

TEST_CASE_METHOD(Hosted, "A gamepad alone starts a level and wins it", "[web]") {
    // No browser lets a test plug one in.
    addScript(
        R"(var pad = {mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from(Array(17), () => ({pressed: false}))};
        navigator.getGamepads = () => [pad];
        document.hasFocus = () => true;
        var log = console.log;
        console.log = function (line) {
          pad.buttons[0].pressed = false;
          if (line == 'screen: title') setTimeout(() => pad.buttons[0].pressed = true, 500);
          if (line.startsWith('screen: playing')) pad.axes[1] = -1;
          log(line);
        })");
    open();
    port->waitForScreen("playing " + hall);
    port->waitForScreen("won");
}

TEST_CASE_METHOD(InChromium, "A finger pauses a level and wins it", "[web][chromium]") {
    open(hall);
    tap({240, 100});
    tap({Browser::usualSize.x - 30, 30});
    port->waitForScreen("paused");
    pressCalmly(keyEscape);
    port->waitForScreen("playing " + hall);
    QThread::msleep(700);
    chromium.touch("touchStart", {70, 250});
    chromium.touch("touchMove", {70, 170});
    port->waitForScreen("won");
}

TEST_CASE_METHOD(InChromium, "A tab never erases the progress that was made in another", "[web][chromium]") {
    open();
    port->press(keyEnter);
    port->waitForScreen("playing " + hall);
    const std::string first = chromium.addTab();
    playOnToYard();
    chromium.turnTo(first);
    port->waitForScreen("title, continuing " + yard);
}

TEST_CASE_METHOD(InChromium, "A hosted game can be installed, and then runs offline", "[web][chromium]") {
    QProcess server;
    server.setStandardErrorFile(QProcess::nullDevice());
    server.start("python3", {"-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory",
                             toQString(launcher.parent_path())});
    while (!server.canReadLine()) {
        REQUIRE(server.waitForReadyRead());
    }
    const QString address = "http://127.0.0.1:" + QString(server.readLine()).section(' ', 5, 5) + "/#log";
    addScript("navigator.serviceWorker.ready.then(() => setInterval(() => console.log('installed'), 300))");
    chromium.open(address, Browser::usualSize);
    port->waitForScreen("title");
    port->waitForLine("installed");
    CHECK(toJson(chromium.call("Page.getInstallabilityErrors")["installabilityErrors"]) == "[]");
    server.kill();
    server.waitForFinished();
    chromium.call("Network.clearBrowserCache");
    chromium.open(address, Browser::usualSize);
    port->waitForScreen("title");
}

TEST_CASE("The castle zips to at most 1,000,000 bytes for the web", "[web][chromium]") {
    const TemporaryFolder folder;
    mustRun({"new", folder / "castle", "--template", "castle"});
    CHECK(std::filesystem::file_size(exported(folder / "castle", folder / "castle.zip")) <= 1'000'000);
}
