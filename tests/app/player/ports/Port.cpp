#include "tests/app/player/ports/Port.h"

#include <catch2/catch.hpp>

namespace diorama::test {

std::string Port::target() {
    return qEnvironmentVariable("DIORAMA_PORT", "linux").toStdString();
}

std::unique_ptr<Port> Port::create() {
    return target() == "web" ? makeWebPort() : makeDesktopPort(target() == "windows");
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

QString runTool(const QString& program, const QStringList& arguments) {
    QProcess tool;
    tool.start(program, arguments);
    const bool finished = tool.waitForFinished(180'000);
    INFO((program + " " + arguments.join(' ') + ": " + tool.readAllStandardError()).toStdString());
    REQUIRE((finished && tool.exitStatus() == QProcess::NormalExit && tool.exitCode() == 0));
    return tool.readAllStandardOutput();
}

} // namespace diorama::test
