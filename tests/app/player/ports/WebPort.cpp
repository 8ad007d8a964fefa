#include "engine/core/Json.h"
#include "io/formats/image/ImageFile.h"
#include "tests/app/player/ports/Port.h"
#include "tests/support/Support.h"
#include "widgets/Translate.h"

#include <QUrl>

namespace diorama::test {
namespace {

/// Headless Chromium, steered through its debugging pipe, whose key events a page cannot tell from a person's.
class WebPort final : public Port {
public:
    ~WebPort() override {
        process.closeWriteChannel();
        process.waitForFinished(patience);
    }

    void startWith(const Path& launcher, const Path& walkthrough) override {
        const QString replays =
            walkthrough.empty() ? QString()
                                : "&replay=" + QUrl::toPercentEncoding(fromUtf8(must(readFile(walkthrough))), ",[]:");
        open(launcher, "log" + replays, {480, 360});
    }

    void setKey(PhysicalKey key, bool down) override {
        // No layout prints this on any of the keys, so the game must go by their places.
        call("Input.dispatchKeyEvent", {{"type", down ? "rawKeyDown" : "keyUp"}, {"code", key.name}, {"key", "ц"}});
    }

    void setFocus(bool focused) override {
        if (focused) {
            call("Page.bringToFront");
        } else {
            call("Target.createTarget", {{"url", "about:blank"}});
        }
    }

    void quit() override {
        send("Browser.close", {});
        REQUIRE(process.waitForFinished(patience));
        process.readAll();
        received_.clear();
        session_.clear();
    }

    std::string replay(const Path& launcher, const Path& replayFile) override {
        open(launcher, "headless&replay=" + QUrl::toPercentEncoding(fromUtf8(must(readFile(replayFile)))), {480, 360});
        return waitForLine("{");
    }

    Image picture(const Path& launcher, const std::string& level) override {
        open(launcher, "log&screenshot=still&level=" + fromUtf8(level), {1280, 720});
        waitForScreen("playing " + level);
        const Value shot = call("Page.captureScreenshot");
        return must(decodeImage(QByteArray::fromBase64(shot["data"].text().c_str()).toStdString()));
    }

    std::string complaint(const Path& launcher) override {
        open(launcher, "", {480, 360});
        waitForLine("error: ");
        return call("Runtime.evaluate", {{"expression", "document.body.innerText"}})["result"]["value"].text();
    }

private:
    void startBrowser() {
        process.setStandardErrorFile(QProcess::nullDevice());
        process.start("sh", {"-c", R"(exec chromium "$@" 3<&0 4>&1 </dev/null >&2)", "sh", "--headless", "--no-sandbox",
                             "--remote-debugging-pipe", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
                             "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
                             "--host-resolver-rules=MAP * ~NOTFOUND", "--no-first-run", "--mute-audio",
                             "--user-data-dir=" + toQString(profile_.path())});
        const Value page = call("Target.createTarget", {{"url", "about:blank"}});
        session_ =
            call("Target.attachToTarget", {{"targetId", page["targetId"]}, {"flatten", true}})["sessionId"].text();
        call("Runtime.enable");
        call("Log.enable");
    }

    void open(const Path& launcher, const QString& arguments, glm::ivec2 size) {
        if (session_.empty()) {
            startBrowser();
        }
        // A change after the # alone would not load the page again.
        call("Page.navigate", {{"url", "about:blank"}});
        call("Emulation.setDeviceMetricsOverride",
             {{"width", size.x}, {"height", size.y}, {"deviceScaleFactor", 1}, {"mobile", false}});
        const QString address = QUrl::fromLocalFile(toQString(launcher)).toEncoded() + "#" + arguments;
        call("Page.navigate", {{"url", address.toStdString()}});
    }

    void send(const char* method, Properties parameters) {
        Properties message{{"id", ++lastId_}, {"method", method}, {"params", std::move(parameters)}};
        if (!session_.empty()) {
            message.set("sessionId", session_);
        }
        process.write(QByteArray::fromStdString(toJson(message) + '\0'));
    }

    Value call(const char* method, Properties parameters = {}) {
        send(method, std::move(parameters));
        while (answer_["id"].integer() != lastId_) {
            waitForOutput();
        }
        INFO(method << ": " << answer_["error"]["message"].text());
        REQUIRE(answer_["error"].isNull());
        return answer_["result"];
    }

    void readOutput() override {
        received_ += process.readAll().toStdString();
        for (std::size_t end = 0; (end = received_.find('\0')) != std::string::npos; received_.erase(0, end + 1)) {
            const Value message = must(parseJson(std::string_view(received_).substr(0, end)));
            const std::string& method = message["method"].text();
            const std::string& warning = message["params"]["entry"]["text"].text();
            if (method.empty()) {
                answer_ = message;
            } else if (method == "Runtime.consoleAPICalled") {
                log += message["params"]["args"].at(0)["value"].text() + "\n";
            } else if (method == "Runtime.exceptionThrown" || warning.find("INVALID_") != std::string::npos) {
                FAIL(toJson(message)); // WebGL refuses what Mesa lets through.
            }
        }
    }

    TemporaryFolder profile_;
    std::string session_;
    std::string received_;
    int lastId_ = 0;
    Value answer_;
};

} // namespace

std::unique_ptr<Port> makeWebPort() {
    return std::make_unique<WebPort>();
}

} // namespace diorama::test
