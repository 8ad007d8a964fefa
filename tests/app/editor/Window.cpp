#include "tests/app/editor/Window.h"

#include "app/editor/EditorApplication.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "widgets/Translate.h"
#include "widgets/panels/SwatchPanel.h"
#include "widgets/viewport/ScanCodes.h"

#include <QListView>
#include <QMessageBox>
#include <QProgressDialog>
#include <QToolButton>

namespace diorama::test {

void waitFor(const std::function<bool()>& done) {
    REQUIRE(QTest::qWaitFor(done, 60'000));
}

void useApplication() {
    static const TemporaryFolder home;
    static int argc = 1;
    static std::array<char, 5> name{"test"};
    static std::array<char*, 2> argv{name.data(), nullptr};
    if (qApp == nullptr) {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
            qputenv(variable, toUtf8(home.path()).c_str());
        }
        std::filesystem::permissions(home.path(), std::filesystem::perms::owner_all);
        qputenv("LANGUAGE", "en");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // The system's own cannot be driven.
        // Never deleted: Qt's own statics would be gone before a static of ours.
        new EditorApplication(argc, argv.data());
    }
}

unsigned nativeCode(int linuxCode) {
    unsigned code = 0;
    while (code < 0x200 && keyFromNativeCode(code) != keyFromEvdev(linuxCode)) {
        ++code;
    }
    return code;
}

Window::Window(std::string_view templateName) {
    useApplication();
    QObject::connect(&dialogTimer_, &QTimer::timeout, [this] { serveDialogs(); });
    dialogTimer_.start(10);
    templateName == "stocked" ? createStockedProject(project) : must(createProject(project, templateName));
    main = std::make_unique<MainWindow>();
    main->setGeometry(0, 0, 1000, 600);
    main->show();
    main->activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(main.get(), 60'000));
    REQUIRE(editor().files.open(project));
}

Window::~Window() {
    CHECK(expected_.empty());
}

void Window::serveDialogs() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || qobject_cast<QProgressDialog*>(dialog) != nullptr || dialog->property("served").toBool()) {
        return;
    }
    dialog->setProperty("served", true);
    if (expected_.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        FAIL_CHECK("Unexpected dialog: " << (box != nullptr ? box->text() : dialog->windowTitle()).toStdString());
        dialog->reject();
        return;
    }
    // From a timer of its own, so that this one goes on serving dialogs that the handler opens.
    QTimer::singleShot(0, dialog, [dialog, handle = expected_.front()] { handle(*dialog); });
    expected_.pop_front();
}

void Window::expectDialog(std::function<void(QDialog&)> handle) {
    expected_.push_back(std::move(handle));
}

void Window::expectMessage(const QString& part, const QString& answer) {
    expectDialog([=](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        CHECK_THAT(box != nullptr ? box->text().toStdString() : "", Catch::Contains(part.toStdString()));
        const auto buttons = dialog.findChildren<QAbstractButton*>();
        const auto chosen = std::ranges::find(buttons, answer, &QAbstractButton::text);
        CHECK(chosen != buttons.end());
        chosen != buttons.end() ? (*chosen)->click() : dialog.reject();
    });
}

void Window::waitForDialogs() {
    waitFor([&] { return expected_.empty() && QApplication::activeModalWidget() == nullptr; });
    main->activateWindow(); // No window manager is there to do it.
    REQUIRE(QTest::qWaitForWindowActive(main.get(), 60'000));
}

std::string Window::bytes() {
    return writeLevel(session().level());
}

void Window::newLevel(const std::string& kind) {
    expectDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
    trigger("file.new-" + kind);
    waitForDialogs();
    REQUIRE(session().level().kind == kind);
    picture();
}

void Window::trigger(const std::string& action) {
    editor().actions.refresh();
    REQUIRE(editor().actions[action].isEnabled());
    editor().actions[action].trigger();
}

void Window::press(const QKeySequence& keys) {
    QTest::keySequence(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : main.get(), keys);
}

void Window::setKey(int code, int printed, bool down) {
    QKeyEvent event(down ? QEvent::KeyPress : QEvent::KeyRelease, printed, {}, nativeCode(code), 0, 0);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
}

void Window::raisePanel(const QString& id) {
    auto* dock = main->findChild<QDockWidget*>(id);
    dock->show();
    dock->raise();
    QTest::qWait(20);
}

void Window::chooseSwatch(const std::function<bool(const Swatch&)>& wanted) {
    raisePanel("palette");
    const auto* panel = main->findChild<QDockWidget*>("palette");
    for (const PalettePage& page : session().toolbox().palette()) {
        if (const auto found = std::ranges::find_if(page.swatches, wanted); found != page.swatches.end()) {
            QTest::mouseClick(panel->findChild<QToolButton*>("page-" + fromUtf8(page.id)), Qt::LeftButton);
            auto* grid = panel->findChild<QListView*>();
            const QModelIndex index = grid->model()->index(static_cast<int>(found - page.swatches.begin()), 0);
            grid->scrollTo(index);
            QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualRect(index).center());
            return;
        }
    }
    FAIL("There is no such swatch");
}

QPoint Window::point(double across, double down) {
    return QPointF(viewport().width() * across, viewport().height() * down).toPoint();
}

void Window::moveMouse(QPoint to, Qt::MouseButtons held) {
    QMouseEvent event(QEvent::MouseMove, to, viewport().mapToGlobal(to), Qt::NoButton, held, {});
    QApplication::sendEvent(&viewport(), &event);
}

void Window::drag(QPoint from, QPoint to) {
    viewport().setFocus();
    QTest::mousePress(&viewport(), Qt::LeftButton, {}, from);
    moveMouse(to, Qt::LeftButton);
    QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, to);
}

QImage Window::picture(int index) {
    QTest::qWait(1);
    viewport(index).redraw();
    return viewport(index).grabFramebuffer();
}

void Window::waitForChecks() {
    waitFor([&] { return !session().check().isChecking(); });
    QTest::qWait(20);
}

} // namespace diorama::test
