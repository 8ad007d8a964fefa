#pragma once

#include "app/editor/window/MainWindow.h"
#include "app/editor/window/ViewportDock.h"
#include "tests/support/Support.h"

#include <QDialog>
#include <QTest>

#include <deque>

namespace diorama::test {

/// Handles events until `done`; the test fails if that takes a minute.
void waitFor(const std::function<bool()>& done);
/// Makes the application, once, with settings and data folders of its own.
void useApplication();

/// What Qt gives on this system for the key that has a Linux code.
unsigned nativeCode(int linuxCode);

/// The real window on a new project, driven by mouse and key events. A dialog that nothing expects fails the test.
class Window {
public:
    /// "stocked" is no template: it has all the stock assets, and no level.
    explicit Window(std::string_view templateName = "stocked");
    ~Window();

    Editor& editor() { return main->editor(); }
    LevelSession& session() { return *editor().session(); }
    Document& document() { return session().document(); }
    Viewport& viewport(int index = 0) { return editor().viewports.viewport(index); }
    std::string bytes();

    /// Adds a level through the New level form.
    void newLevel(const std::string& kind);
    void trigger(const std::string& action);
    void press(const QKeySequence& keys);
    /// Holds or releases the key at a place on the keyboard, given by its Linux code, with whatever `printed` on it.
    void setKey(int code, int printed, bool down);
    /// Chooses the first swatch of the palette that `wanted` likes, by clicking it.
    void chooseSwatch(const std::function<bool(const Swatch&)>& wanted);
    /// In the first viewport, in fractions of its size.
    QPoint point(double across, double down);
    void drag(QPoint from, QPoint to);
    void moveMouse(QPoint to, Qt::MouseButtons held = {});
    /// The picture of a viewport, once what is pending has been drawn.
    QImage picture(int index = 0);
    void waitForChecks();
    void raisePanel(const QString& id);

    /// Handles the next dialog that opens.
    void expectDialog(std::function<void(QDialog&)> handle);
    /// The next dialog says `part`, and is answered by the button `answer`.
    void expectMessage(const QString& part, const QString& answer = "OK");
    void waitForDialogs();

    TemporaryFolder folder;
    Path project = folder / "Új мир 猫";
    std::unique_ptr<MainWindow> main;

private:
    void serveDialogs();

    QTimer dialogTimer_;
    std::deque<std::function<void(QDialog&)>> expected_;
};

} // namespace diorama::test
