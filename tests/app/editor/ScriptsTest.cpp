#include "tests/app/editor/GridWindow.h"

#include <QAbstractSpinBox>
#include <QDialogButtonBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

using namespace diorama;
using namespace diorama::test;

namespace {

struct ScriptWindow : GridWindow {
    void choose(const QString& title) {
        auto* menu = main->findChild<QMenu*>("scripts");
        Q_EMIT menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, title, &QAction::text);
        REQUIRE(found != actions.end());
        (*found)->trigger();
    }

    /// Fills in the form, and presses the output's button once that says `part`. On a slow machine, the job that only
    /// loads the script shows its window too.
    void serve(const QString& part, const QString& button) {
        expectDialog([=, this](QDialog& dialog) {
            if (auto* number = dialog.findChild<QAbstractSpinBox*>()) {
                number->setProperty("value", 7);
                serve(part, button);
                QMetaObject::invokeMethod(dialog.findChild<QDialogButtonBox*>(), "accepted");
                return;
            }
            auto* timer = new QTimer(&dialog);
            const auto unanswered = QObject::connect(&dialog, &QObject::destroyed, [=, this] { serve(part, button); });
            QObject::connect(timer, &QTimer::timeout, [=, &dialog] {
                if (dialog.findChild<QPlainTextEdit*>()->toPlainText().contains(part) &&
                    dialog.findChild<QPushButton*>()->text() == button) {
                    QObject::disconnect(unanswered);
                    dialog.findChild<QPushButton*>()->click();
                }
            });
            timer->start(10);
        });
    }
};

} // namespace

// These need the Python module, so only the test of that name runs them.
TEST_CASE_METHOD(ScriptWindow, "A project's script runs once it is trusted, on the selection, as one undo step",
                 "[.python]") {
    must(writeFile(project / "scripts/dim.py", "open('loaded', 'w').close()\n"
                                               "def run(level, selection, light: int = 3):\n"
                                               "    level.set_layer('light', selection.cells * light)\n"
                                               "    selection.entities[0].remove()\n"
                                               "    print('Dimmed')\n"));
    const Level before = session().level();
    document().select({Region::only(0), {before.entities[0].id}});
    expectMessage("trust", "Cancel");
    choose("Dim");
    CHECK_FALSE(std::filesystem::exists(project / "loaded"));

    expectMessage("trust", "Trust them");
    for (int run = 0; run < 2; ++run) {
        document().select({Region::only(0), {before.entities[0].id}});
        serve("Dimmed", "Close");
        choose("Dim");
        CHECK(light() == 7);
        CHECK(session().level().entities.size() == before.entities.size() - 1);
        trigger("edit.undo");
        CHECK(session().level() == before);
    }
}

TEST_CASE_METHOD(ScriptWindow, "A script that fails or is cancelled changes nothing", "[.python]") {
    const auto [ending, says, button] = GENERATE(table<std::string, QString, QString>(
        {{"1 / 0", "ZeroDivisionError", "Close"}, {"while True: print('Busy')", "Busy", "Cancel"}}));
    must(writeFile(project / "scripts/bad.py",
                   "def run(level, selection):\n    level.set_layer('light', 1)\n    " + ending + "\n"));
    expectMessage("trust", "Trust them");
    serve(says, button);
    choose("Bad");
    CHECK_FALSE(document().isModified());
}
