#include "tests/app/player/ports/Port.h"

#include "tests/app/player/ports/Browser.h"
#include "tests/support/Catch.h"

namespace diorama::test {

std::string Port::target() {
    return qEnvironmentVariable("DIORAMA_PORT", "linux").toStdString();
}

std::unique_ptr<Port> Port::create() {
    return target() == "web" ? Browser::create() : makeDesktopPort(target() == "windows");
}

void Port::press(PhysicalKey key) {
    setKey(key, true);
    setKey(key, false);
}

void Port::waitForOutput() {
    INFO("The game has said:\n" << log);
    REQUIRE((process.bytesAvailable() > 0 || process.waitForReadyRead(patience)));
    readOutput();
}

std::string Port::waitForLine(const std::string& start) {
    INFO("Waiting for " << start);
    for (;;) {
        const std::size_t end = log.find('\n', logRead_);
        if (end == std::string::npos) {
            waitForOutput();
            continue;
        }
        std::string line = log.substr(logRead_, end - logRead_);
        logRead_ = end + 1;
        if (line.starts_with(start)) {
            return line;
        }
    }
}

void Port::waitForScreen(const std::string& screen) {
    REQUIRE(waitForLine("screen: " + screen) == "screen: " + screen);
}

void setKeyInX(PhysicalKey key, bool down) {
    runTool("xdotool", {down ? "keydown" : "keyup", QString::number(key.code + 8).rightJustified(2, '0')});
}

void focusInX(const QString& window) {
    const QString root = runTool("xdotool", {"search", "--maxdepth", "0", "--name", ""}).trimmed();
    runTool("xdotool", {"windowfocus", window.isEmpty() ? root : window});
}

QString runTool(const QString& program, const QStringList& arguments) {
    QProcess tool;
    tool.start(program, arguments);
    const bool finished = tool.waitForFinished(180'000);
    INFO((program + " " + arguments.join(' ') + ": " + tool.readAllStandardError()).toStdString());
    REQUIRE((finished && tool.exitStatus() == QProcess::NormalExit && tool.exitCode() == 0));
    return tool.readAllStandardOutput();
}

} // namespace diorama::test
