#include "app/editor/git/Repository.h"
#include "io/merge/FileMerge.h"
#include "tests/app/editor/GridWindow.h"
#include "widgets/Translate.h"
#include "widgets/session/Comparison.h"

#include <QListView>
#include <QMenu>
#include <QProcess>
#include <QPushButton>

using namespace diorama;
using namespace diorama::test;

namespace {

struct GitWindow : GridWindow {
    void git(const QStringList& arguments) const {
        REQUIRE(QProcess::execute("git", QStringList{"-C", toQString(project), "-c", "user.name=A", "-c",
                                                     "user.email=a@example.com"} +
                                             arguments) == 0);
    }

    Comparison& comparison() { return Comparison::of(session()); }

    void settle(int row, const char* button) {
        auto* list = main->findChild<QListView*>("change-list");
        waitFor([&] { return list->isVisible() && list->model()->rowCount() > row; });
        list->setCurrentIndex(list->model()->index(row, 0));
        main->findChild<QPushButton*>(button)->click();
    }
};

} // namespace

TEST_CASE_METHOD(GitWindow, "A conflict is settled place by place, with mine, theirs or anew", "[git]") {
    const auto lit = [&](int value) {
        Level level = session().level();
        for (const Cell cell : {0, 2, 4}) {
            level.layer("light").set(cell, value);
        }
        return FileState{"", writeLevel(level)};
    };
    must(writeFile(file, must(mergeFiles({{"", bytes()}, lit(1), lit(2)}, toUtf8(file))).bytes));
    if (GENERATE(true, false)) {
        editor().workspace.close(session());
        editor().files.open(file);
    }
    waitFor([&] { return comparison().openDisputes() == 3; });
    CHECK(document().isModified());
    const QImage marked = picture();

    settle(1, "take-other");
    trigger("edit.undo");
    CHECK(comparison().openDisputes() == 3);
    trigger("edit.redo");
    expectMessage("still in conflict", "Cancel");
    trigger("file.save");
    CHECK_FALSE(loadLevel(file));

    setLight(9);
    settle(2, "take-mine");
    CHECK(comparison().marks().empty());
    CHECK(picture() != marked);
    trigger("file.save");
    const Level saved = must(loadLevel(file));
    CHECK(std::vector<int>{saved.layer("light")[0], saved.layer("light")[2], saved.layer("light")[4]} ==
          std::vector{9, 2, 1});
    CHECK_FALSE(comparison().isActive());
}

TEST_CASE_METHOD(GitWindow, "Git is offered once, and a level is compared with a commit", "[git]") {
    git({"init", "-q", "-b", "main"});
    git({"add", "."});
    git({"commit", "-qm", "First light"});
    expectMessage("merge this project's levels", "Set up git");
    must(editor().workspace.reload());
    waitForDialogs();
    waitFor([&] { return std::filesystem::exists(project / ".gitattributes"); });
    CHECK(isGitSetUp(project));
    git({"config", "--remove-section", "merge.diorama"});
    must(editor().workspace.reload());

    const int first = light();
    setLight(3);
    auto* menu = main->findChild<QMenu*>("earlier-states");
    Q_EMIT menu->aboutToShow();
    REQUIRE(menu->actions().back()->text().endsWith("First light"));
    menu->actions().back()->trigger();
    waitFor([&] { return comparison().places().size() == 1; });
    CHECK(comparison().marks().size() == 4);
    settle(0, "take-other");
    CHECK(light() == first);
    waitFor([&] { return comparison().places().empty(); });
}
