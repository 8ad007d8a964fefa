#include "tests/app/player/ports/Chromium.h"

#include "engine/core/Json.h"
#include "io/formats/image/ImageFile.h"
#include "widgets/Translate.h"

namespace diorama::test {

Chromium::~Chromium() {
    process.closeWriteChannel();
    process.waitForFinished(patience);
}

void Chromium::setKey(PhysicalKey key, bool down) {
    // No layout prints this on any of the keys, so the game must go by their places.
    call("Input.dispatchKeyEvent", {{"type", down ? "rawKeyDown" : "keyUp"}, {"code", key.name}, {"key", "ц"}});
}

void Chromium::click(glm::ivec2 at) {
    call("Input.dispatchMouseEvent", {{"type", "mouseMoved"}, {"x", at.x}, {"y", at.y}});
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent",
             {{"type", type}, {"x", at.x}, {"y", at.y}, {"button", "left"}, {"clickCount", 1}});
    }
}

void Chromium::touch(const char* type, glm::ivec2 at) {
    const Value::List points(std::string_view(type) == "touchEnd" ? 0 : 1, Properties{{"x", at.x}, {"y", at.y}});
    call("Input.dispatchTouchEvent", {{"type", type}, {"touchPoints", points}});
}

void Chromium::setFocus(bool focused) {
    if (focused) {
        call("Page.bringToFront");
    } else {
        call("Target.createTarget", {{"url", "about:blank"}});
    }
}

void Chromium::quit() {
    send("Browser.close", {});
    REQUIRE(process.waitForFinished(patience));
    process.readAll();
    received_.clear();
    session_.clear();
}

Image Chromium::screenshot() {
    const Value shot = call("Page.captureScreenshot");
    return must(decodeImage(QByteArray::fromBase64(shot["data"].text().c_str()).toStdString()));
}

std::string Chromium::addTab() {
    std::string before = std::exchange(session_, {});
    const Value page = call("Target.createTarget", {{"url", "about:blank"}});
    session_ = call("Target.attachToTarget", {{"targetId", page["targetId"]}, {"flatten", true}})["sessionId"].text();
    call("Runtime.enable");
    call("Log.enable");
    return before;
}

void Chromium::turnTo(const std::string& tab) {
    session_ = tab;
    setFocus(true);
}

void Chromium::open(const QString& address, glm::ivec2 size) {
    if (session_.empty()) {
        process.setStandardErrorFile(QProcess::nullDevice());
        process.start("sh", {"-c", R"(exec chromium "$@" 3<&0 4>&1 </dev/null >&2)", "sh", "--headless", "--no-sandbox",
                             "--remote-debugging-pipe", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
                             "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
                             "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server",
                             "--no-first-run", "--mute-audio", "--user-data-dir=" + toQString(profile_.path())});
        addTab();
    }
    // A change after the # alone would not load the page again.
    call("Page.navigate", {{"url", "about:blank"}});
    call("Emulation.setDeviceMetricsOverride",
         {{"width", size.x}, {"height", size.y}, {"deviceScaleFactor", 1}, {"mobile", false}});
    call("Page.navigate", {{"url", address.toStdString()}});
}

void Chromium::send(const char* method, Properties parameters) {
    Properties message{{"id", ++lastId_}, {"method", method}, {"params", std::move(parameters)}};
    if (!session_.empty()) {
        message.set("sessionId", session_);
    }
    process.write(QByteArray::fromStdString(toJson(message) + '\0'));
}

Value Chromium::call(const char* method, Properties parameters) {
    send(method, std::move(parameters));
    while (answer_["id"].integer() != lastId_) {
        waitForOutput();
    }
    INFO(method << ": " << answer_["error"]["message"].text());
    REQUIRE(answer_["error"].isNull());
    return answer_["result"];
}

void Chromium::readOutput() {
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

} // namespace diorama::test
