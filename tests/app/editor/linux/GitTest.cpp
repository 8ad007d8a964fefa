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
    void git(const QStringList& arguments, int status = 0) const {
        REQUIRE(QProcess::execute("git", QStringList{"-C", toQString(project), "-c", "user.name=A", "-c",
                                                     "user.email=a@example.com"} +
                                             arguments) == status);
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
    must(writeFile(file, must(mergeFiles({{"", bytes()}, lit(1), lit(2)}, toUtf8(file), stockAssets())).bytes));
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

TEST_CASE_METHOD(GitWindow, "A conflict of plain git opens with both sides' edits, and does not lose theirs unasked",
                 "[git]") {
    const Level base = session().level();
    editor().workspace.close(session());
    const auto commitLights = [&](const std::map<Cell, CellValue>& lights) {
        Level level = base;
        for (const auto& [cell, value] : lights) {
            level.layer("light").set(cell, value);
        }
        must(writeFile(file, writeLevel(level)));
        git({"add", "."});
        git({"commit", "-qm", "Light"});
    };
    git({"init", "-q", "-b", "main"});
    commitLights({});
    git({"switch", "-qc", "east"});
    commitLights({{1, 2}, {5, 2}});
    git({"switch", "-q", "main"});
    commitLights({{0, 1}, {5, 1}});
    git({"merge", "-q", "east"}, 1);

    editor().files.open(file);
    CHECK(comparison().openDisputes() == 1);
    trigger("edit.undo");
    CHECK(comparison().openDisputes() == 2);
    trigger("edit.redo");
    comparison().takeMine({0});
    trigger("file.save");
    const Layer saved = must(loadLevel(file)).layer("light");
    CHECK(std::vector<int>{saved[0], saved[1], saved[5]} == std::vector{1, 2, 1});
}

TEST_CASE_METHOD(GitWindow, "A comparison with the saved file follows each save", "[git]") {
    setLight(3);
    trigger("level.compare-saved");
    waitFor([&] { return comparison().places().size() == 1; });
    trigger("file.save");
    waitFor([&] { return comparison().places().empty(); });
    setLight(4);
    waitFor([&] { return comparison().places().size() == 1; });
    CHECK(comparison().places()[0].before == 3);
}
