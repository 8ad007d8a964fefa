#include "engine/core/Json.h"
#include "io/formats/image/ImageFile.h"
#include "tests/app/player/ports/Browser.h"
#include "tests/support/Support.h"
#include "widgets/Translate.h"

#include <QRegularExpression>
#include <QThread>

namespace diorama::test {
namespace {

constexpr std::string_view firefoxSettings = R"(
user_pref("devtools.console.stdout.content", true);
user_pref("webgl.force-enabled", true);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("browser.sessionstore.resume_from_crash", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("toolkit.startup.max_resumed_crashes", -1);
user_pref("pointer-lock-api.warning.timeout", 0);
)";

/// Tells its size until that is the wanted one, and then gives way to the game.
constexpr std::string_view waitingRoom = R"(<!doctype html><meta charset="utf-8"><title>waiting room</title><script>
var timer = setInterval(function () {
  var fits = innerWidth == %1 && innerHeight == %2;
  console.log('room ' + (%1 - innerWidth) + ' ' + (%2 - innerHeight));
  if (fits) {
    clearInterval(timer);
    location.replace(ADDRESS);
  }
}, 300);
</script>)";

class WindowedBrowser final : public Browser {
public:
    explicit WindowedBrowser(bool isFirefox) : isFirefox_(isFirefox) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"}) {
            environment.insert(name, toQString(home_.path()));
        }
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        must(writeFile(home_ / "user.js", firefoxSettings));
    }
    ~WindowedBrowser() override { stop(); }

    void open(const QString& address, glm::ivec2 size) override {
        stop();
        const Path room = home_ / "room.html";
        QString page = fromUtf8(waitingRoom).arg(size.x).arg(size.y);
        must(writeFile(room, page.replace("ADDRESS", fromUtf8(toJson(address.toStdString()))).toStdString()));
        if (isFirefox_) {
            process.start("firefox-esr", {"--new-instance", "--profile", toQString(home_.path()), addressOf(room)});
        } else {
            process.start("sh", {"-c", R"(exec stdbuf -oL /usr/lib/*/webkit2gtk-4.1/MiniBrowser "$@")", "sh",
                                 "--enable-write-console-messages-to-stdout=true", addressOf(room)});
        }
        fitPage(size);
    }

    void setKey(PhysicalKey key, bool down) override { setKeyInX(key, down); }
    void setFocus(bool focused) override { focusInX(focused ? window_ : QString()); }

    void click(glm::ivec2 at) override {
        runTool("xdotool", {"mousemove", QString::number(at.x), QString::number(at.y + pageTop()), "click", "1"});
    }

    void quit() override {
        QThread::sleep(isFirefox_ ? 6 : 2); // Each writes its storage to the disk a while after a change.
        stop();
    }

    Image screenshot() override {
        QThread::sleep(1); // The page logs a frame before the browser shows it.
        const QString area = QString("%1x%2+0+%3").arg(pageSize_.x).arg(pageSize_.y).arg(pageTop());
        runTool("import", {"-window", "root", "-crop", area, "PNG32:" + toQString(home_ / "shot.png")});
        return must(decodeImage(must(readFile(home_ / "shot.png"))));
    }

private:
    /// The page fills the bottom of the window, which lies in the screen's corner.
    int pageTop() const { return windowSize_.y - pageSize_.y; }

    void fitPage(glm::ivec2 size) {
        pageSize_ = size;
        windowSize_ = size + glm::ivec2(0, 100);
        waitForLine("room ");
        window_ = runTool("xdotool", {"search", "--sync", "--onlyvisible", "--name", "waiting room"}).trimmed();
        runTool("xdotool", {"windowmove", window_, "0", "0", "mousemove", "1599", "999"});
        setFocus(true);
        for (int attempt = 0;; ++attempt) {
            REQUIRE(attempt < 20);
            runTool("xdotool", {"windowsize", window_, QString::number(windowSize_.x), QString::number(windowSize_.y)});
            // A size counts once it is told three times over, since the first may be from before the change.
            std::string told;
            for (int times = 0; times < 3; ++times) {
                const std::string line = waitForLine("room ");
                if (line == "room 0 0") {
                    return;
                }
                times = std::exchange(told, line) == line ? times : 0;
            }
            windowSize_.y = size.y + std::clamp(pageTop() + fromUtf8(told).section(' ', 2).toInt(), 0, 200);
        }
    }

    void stop() {
        if (process.state() != QProcess::NotRunning) {
            process.terminate();
            process.waitForFinished(patience);
            process.readAll();
            unread_.clear();
        }
    }

    void readOutput() override {
        static const QRegularExpression message("^console\\.log: (.*)|CONSOLE LOG (.*)");
        QByteArrayList lines = (unread_ + process.readAll()).split('\n');
        unread_ = lines.takeLast();
        for (const QByteArray& line : lines) {
            const QRegularExpressionMatch found = message.match(line);
            if (found.hasCaptured(1)) {
                log += parseJson(found.captured(1).toStdString()).value_or(Value()).text() + "\n";
            } else if (found.hasMatch()) {
                log += found.captured(2).toStdString() + "\n";
            } else {
                log += "(the browser) " + line.toStdString() + "\n";
            }
        }
    }

    bool isFirefox_;
    TemporaryFolder home_;
    QString window_;
    /// The start of a line.
    QByteArray unread_;
    glm::ivec2 windowSize_{};
    glm::ivec2 pageSize_{};
};

} // namespace

std::unique_ptr<Browser> makeWindowedBrowser(const QString& name) {
    REQUIRE((name == "firefox" || name == "webkit"));
    return std::make_unique<WindowedBrowser>(name == "firefox");
}

} // namespace diorama::test
