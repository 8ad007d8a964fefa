#include "app/editor/window/HeightSharing.h"
#include "app/editor/window/Language.h"
#include "app/editor/window/RecentPictures.h"
#include "io/project/editor/ProjectFolder.h"
#include "tests/app/editor/GridWindow.h"
#include "widgets/Translate.h"

using namespace diorama;
using namespace diorama::test;

namespace {

QStringList shownPanels(const Window& window) {
    QStringList ids;
    for (const QDockWidget* dock : window.main->findChildren<QDockWidget*>()) {
        if (!dock->isHidden() && dock->objectName() != "viewport") {
            ids.append(dock->objectName());
        }
    }
    ids.sort();
    return ids;
}

} // namespace

TEST_CASE("The welcome page has no panels, and a card for each template and recent project", "[layout]") {
    Window window("tank");
    window.raisePanel("logic");
    window.picture();
    const QStringList panels = shownPanels(window);
    const Path project = window.editor().workspace.folder();
    window.trigger("file.close-project");
    CHECK(shownPanels(window).isEmpty());

    const QImage picture(toQString(recentPictureOf(project)));
    REQUIRE(picture.size() == QSize(320, 240));
    CHECK_FALSE(picture.allGray());
    const QList<QToolButton*> cards = window.main->findChildren<QToolButton*>("card");
    const auto templates = std::ssize(templateNames());
    REQUIRE(cards.size() > templates);
    CHECK(cards[templates - 1]->text() == "Empty project");
    cards[templates]->click();
    waitFor([&] { return window.editor().session() != nullptr; });
    CHECK(window.editor().workspace.folder() == project);
    CHECK(shownPanels(window) == panels);
}

TEST_CASE("A project that starts from the sample has its own name as its title", "[layout]") {
    Window window("empty");
    CHECK(shownPanels(window).isEmpty());
    window.expectDialog([&](QDialog& dialog) {
        auto* folder = dialog.findChild<QLineEdit*>("folder");
        folder->setText(toQString(window.folder.path()));
        folder->setModified(true);
        Q_EMIT folder->editingFinished();
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    window.trigger("file.new-project");
    CHECK(must(Project::load(window.folder / "My game")).title() == "My game");
}

TEST_CASE("Two panels move the line between them only when one lacks room", "[layout]") {
    CHECK(upperHeight(330, 600, 200, 200) == 330);
    CHECK(upperHeight(330, 600, 200, 350) == 250);
    CHECK(upperHeight(330, 600, 200, 900) == 200);
    CHECK(upperHeight(330, 600, 900, 150) == 450);
    CHECK(upperHeight(330, 600, 900, 900) == 300);
}

TEST_CASE_METHOD(GridWindow, "The Inspector takes the height that the panel above it can spare", "[layout]") {
    QCursor::setPos(main->mapToGlobal(QPoint(5, 5)));
    const auto* inspector = main->findChild<QDockWidget*>("inspector");
    const auto* levels = main->findChild<QDockWidget*>("levels");
    raisePanel("levels");
    waitFor([&] { return levels->height() < main->height() / 3 + 20; });
    const int roomy = inspector->height();
    CHECK(levels->findChild<QListWidget*>()->verticalScrollBar()->maximum() == 0);
    raisePanel("palette");
    waitFor([&] { return inspector->height() < roomy; });
}

TEST_CASE("At 1280×720 no tab is cut short, and each panel's buttons have words", "[layout]") {
    useApplication();
    applyLanguage(GENERATE("en", "ru"));
    const auto restore = qScopeGuard([] { applyLanguage("en"); });
    Window window("grid");
    window.main->resize(1280, 720);
    for (const QDockWidget* dock : window.main->findChildren<QDockWidget*>()) {
        if (dock->objectName() == "viewport" || dock->objectName() == "minimap") {
            continue;
        }
        window.raisePanel(dock->objectName());
        for (const QToolButton* button : dock->findChildren<QToolButton*>()) {
            INFO(button->text().toStdString());
            const bool isBare = button->toolButtonStyle() == Qt::ToolButtonIconOnly && !button->icon().isNull();
            CHECK_FALSE((isBare && button->isVisible() && button->defaultAction() != nullptr));
        }
    }
    for (const QTabBar* bar : window.main->findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        waitFor([&] { return !bar->isVisible() || bar->width() >= bar->sizeHint().width(); });
    }
    CHECK(window.main->width() == 1280);
}

TEST_CASE_METHOD(GridWindow, "A colour shows in the level while it is picked beside it", "[layout]") {
    const Qt::Key last = GENERATE(Qt::Key_Return, Qt::Key_Escape);
    const std::size_t steps = document().history().size();
    expectDialog([&](QDialog& picker) {
        CHECK_FALSE(picker.geometry().intersects({viewport(1).mapToGlobal(QPoint()), viewport(1).size()}));
        QTest::keyClicks(picker.findChild<QLineEdit*>(), "20a0ff");
        CHECK(session().level().settings["fog"].text() == "20a0ff");
        auto* shades = picker.findChild<QWidget*>("shades");
        QTest::mouseClick(shades, Qt::LeftButton, {}, {1, 0});
        QTest::mouseClick(shades, Qt::LeftButton, {}, shades->rect().topRight());
        QTest::keyClick(&picker, last);
    });
    QTest::qWait(20);
    main->findChild<QToolButton*>("fog")->click();
    CHECK((session().level().settings["fog"].text() == "0092ff") == (last == Qt::Key_Return));
    CHECK(document().history().size() == steps + (last == Qt::Key_Return ? 1 : 0));
}
