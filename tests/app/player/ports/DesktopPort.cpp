#include "io/formats/image/ImageFile.h"
#include "tests/app/player/ports/Port.h"
#include "tests/support/Support.h"
#include "widgets/Translate.h"

namespace diorama::test {
namespace {

/// A Windows of the tests' own. It is made once, since that takes long.
class Wine {
public:
    Wine() {
        qputenv("WINEPREFIX", toUtf8(prefix_.path()).c_str());
        qputenv("WINEDEBUG", "-all");
        qputenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=d");
        qputenv("LC_ALL", "C.UTF-8"); // Wine reads file names by the locale.
        // With no channels of ours, or every later wait would be for the server too.
        // Wine would wait for a window manager to hand the focus back, and there is none.
        // NOLINTNEXTLINE(*-command-processor)
        std::system(R"((wineserver --persistent && wineboot --init &&
            wine reg add 'HKCU\Software\Wine\X11 Driver' /v UseTakeFocus /d N) >/dev/null 2>&1)");
    }
    ~Wine() { QProcess::execute("wineserver", {"--kill"}); }

    void forgetSaves() const {
        for (const Path& user : std::filesystem::directory_iterator(prefix_ / "drive_c/users")) {
            std::filesystem::remove_all(user / "AppData/Roaming/diorama-games");
        }
    }

private:
    TemporaryFolder prefix_;
};

/// Keys and the focus come from the X server, as a person's do.
class DesktopPort final : public Port {
public:
    explicit DesktopPort(bool underWine) : underWine_(underWine) {
        qputenv("XDG_DATA_HOME", toUtf8(home_.path()).c_str());
        process.setProcessChannelMode(QProcess::MergedChannels);
        if (underWine) {
            static const Wine wine;
            wine.forgetSaves();
        }
    }

    void startWith(const Path& launcher, const Path& walkthrough) override {
        launch(launcher,
               walkthrough.empty() ? QStringList{"--log"} : QStringList{"--log", "--replay", toQString(walkthrough)});
        waitForScreen("loading");
        // Only the ASCII part of the title, since xdotool reads it as Latin-1.
        window_ = runTool("xdotool", {"search", "--sync", "--onlyvisible", "--name", "j |Pocket"}).trimmed();
        runTool("xdotool", {"windowsize", window_, "480", "360"});
        setFocus(true);
    }

    void setKey(PhysicalKey key, bool down) override { setKeyInX(key, down); }
    void setFocus(bool focused) override { focusInX(focused ? window_ : QString()); }

    void quit() override {
        press(keyUp);
        press(keyEnter);
        CHECK(finish() == 0);
    }

    std::string replay(const Path& launcher, const Path& replayFile) override {
        launch(launcher, {"--headless", "--replay", toQString(replayFile)});
        CHECK(finish() == 0);
        return waitForLine("{");
    }

    Image picture(const Path& launcher, const std::string& level) override {
        launch(launcher, {"--level", fromUtf8(level), "--screenshot", toQString(home_ / "shot.png")});
        REQUIRE(finish() == 0);
        return must(decodeImage(must(readFile(home_ / "shot.png"))));
    }

    std::string complaint(const Path& launcher) override {
        launch(launcher, {});
        CHECK(finish() == 1);
        return waitForLine("diorama-player: ");
    }

private:
    void launch(const Path& launcher, QStringList arguments) {
        arguments.prepend(toQString(launcher));
        const QString program = underWine_ ? "wine" : arguments.takeFirst();
        process.start(program, arguments);
    }

    int finish() {
        REQUIRE((process.state() == QProcess::NotRunning || process.waitForFinished(patience)));
        readOutput();
        UNSCOPED_INFO(log);
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    void readOutput() override { log += process.readAll().replace('\r', "").toStdString(); }

    bool underWine_;
    TemporaryFolder home_;
    QString window_;
};

} // namespace

std::unique_ptr<Port> makeDesktopPort(bool underWine) {
    return std::make_unique<DesktopPort>(underWine);
}

} // namespace diorama::test
