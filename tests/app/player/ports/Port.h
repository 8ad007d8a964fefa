#pragma once

#include "engine/core/Image.h"
#include "io/files/Files.h"

#include <QProcess>

#include <memory>

namespace diorama::test {

/// A key by its place: as browsers name it, and as Linux numbers it.
struct PhysicalKey {
    const char* name;
    int code;
};
constexpr PhysicalKey keyEscape{"Escape", 1};
constexpr PhysicalKey keyW{"KeyW", 17};
constexpr PhysicalKey keyEnter{"Enter", 28};
constexpr PhysicalKey keyUp{"ArrowUp", 103};
constexpr PhysicalKey keyDown{"ArrowDown", 108};

/// Runs exported games on one target as a player would. Saves last for as long as it does.
class Port {
public:
    /// The target that DIORAMA_PORT names, or Linux.
    static std::string target();
    static std::unique_ptr<Port> create();

    Port() = default;
    Port(const Port&) = delete;
    Port& operator=(const Port&) = delete;
    virtual ~Port() = default;

    /// Opens the game, which logs its screens.
    void start(const Path& launcher) { startWith(launcher, {}); }
    /// The same, with a walkthrough's file unless that is empty.
    virtual void startWith(const Path& launcher, const Path& walkthrough) = 0;
    virtual void setKey(PhysicalKey key, bool down) = 0;
    /// Moves the focus away from the game, or back.
    virtual void setFocus(bool focused) = 0;
    /// Quits from the pause menu, or closes the page.
    virtual void quit() = 0;
    /// Returns the result line.
    virtual std::string replay(const Path& launcher, const Path& replayFile) = 0;
    /// How a level looks at its start.
    virtual Image picture(const Path& launcher, const std::string& level) = 0;
    /// Starts a game that must refuse to run, and returns what it says.
    virtual std::string complaint(const Path& launcher) = 0;

    void press(PhysicalKey key);
    /// Waits until the game logs a line that starts like this, and returns it. Earlier lines are passed over.
    std::string waitForLine(const std::string& start);
    void waitForScreen(const std::string& screen);

protected:
    /// In milliseconds, for a slow machine that is busy with other things.
    static constexpr int patience = 90'000;

    /// Moves what `process` has written to `log`.
    virtual void readOutput() = 0;
    /// Waits for more output. The test fails if there can be none.
    void waitForOutput();

    QProcess process;
    std::string log;

private:
    std::size_t logRead_ = 0;
};

std::unique_ptr<Port> makeDesktopPort(bool underWine);
/// As the X server would for a person.
void setKeyInX(PhysicalKey key, bool down);
/// An empty `window` is none.
void focusInX(const QString& window);
/// Runs a program that must succeed, and returns its output.
QString runTool(const QString& program, const QStringList& arguments);

} // namespace diorama::test
