#include "tests/app/editor/GridWindow.h"

using namespace diorama;
using namespace diorama::test;

namespace {

bool hasLabel(const QWidget& parent, const QString& part) {
    return std::ranges::any_of(parent.findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->isVisible() && label->text().contains(part); });
}

} // namespace

TEST_CASE_METHOD(Window, "A form's complaint goes when a field is edited", "[messages]") {
    const bool isDefinition = GENERATE(true, false);
    expectDialog([](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("name");
        name->setFocus();
        name->selectAll();
        QTest::keyClicks(name, " ");
        Q_EMIT name->editingFinished();
        Q_EMIT dialog.findChild<QDialogButtonBox*>()->accepted();
        const auto* complaint = dialog.findChild<QLabel*>("complaint");
        CHECK(complaint->text().contains("name"));
        QTest::keyClicks(name, "a");
        CHECK(complaint->text().isEmpty());
        dialog.done(QDialog::Rejected);
    });
    trigger(isDefinition ? "assets.define" : "file.new-grid");
}

TEST_CASE_METHOD(GridWindow, "What uses an asset follows the open level's edits", "[messages]") {
    const std::string texture = "textures/brick_dark.png";
    raisePanel("assets");
    editor().revealAsset(texture);
    const auto* users = main->findChild<QDockWidget*>("assets")->findChild<QListWidget*>();
    const auto isUsedHere = [&] { return !users->findItems("maps/", Qt::MatchStartsWith).isEmpty(); };
    waitFor([&] { return hasLabel(*main, "Nothing uses") || hasLabel(*main, "is used by"); });
    CHECK_FALSE(isUsedHere());
    document().edit({}, [&](Level& level) { level.layer("walls").set(0, level.layer("walls").valueFor(texture)); });
    waitFor(isUsedHere);
    trigger("edit.undo");
    waitFor([&] { return !isUsedHere(); });
}

TEST_CASE_METHOD(GridWindow, "The problems of the whole game are listed, and follow unsaved edits", "[messages]") {
    raisePanel("problems");
    const QAbstractItemModel* rows = main->findChild<QDockWidget*>("problems")->findChild<QListView*>()->model();
    const auto isListed = [&] {
        return !rows->match(rows->index(0, 0), Qt::DisplayRole, "Game: An exit of", 1).isEmpty();
    };
    document().edit({}, [](Level& level) {
        level.entities.put({7, "exit", {2.5, 0, 2.5}, {{"leads_to", "maps/nowhere.grid.json"}}});
    });
    waitFor(isListed);
    trigger("edit.undo");
    waitFor([&] { return !isListed(); });
}

TEST_CASE_METHOD(GridWindow, "A search of the Palette does not outlast its page", "[messages]") {
    chooseSwatch([](const Swatch& swatch) { return swatch.entityType == "decal"; });
    auto* search = main->findChild<QDockWidget*>("palette")->findChild<QLineEdit*>("search");
    search->setText("decal");
    chooseSwatch([](const Swatch& swatch) { return swatch.layer == "tint"; });
    CHECK(search->text().isEmpty());
}

TEST_CASE("Escape asks before it throws away what was written in a game's dialogs", "[messages]") {
    Window window("tank");
    const auto [action, opening] =
        GENERATE(table<const char*, const char*>({{"game.campaign", "Add a page"}, {"game.settings", ""}}));
    window.expectDialog([&, opening = QString(opening)](QDialog& dialog) {
        for (QAction* offered : dialog.findChildren<QAction*>()) {
            if (!opening.isEmpty() && offered->text() == opening) {
                offered->trigger();
            }
        }
        if (auto* ending = dialog.findChild<QPlainTextEdit*>("ending")) {
            ending->setPlainText("The end of it");
        }
        window.expectMessage("Discard your changes", "Keep editing");
        QTest::keyClick(&dialog, Qt::Key_Escape);
        CHECK(dialog.isVisible());
        window.expectMessage("Discard your changes", "Discard");
        QTest::keyClick(&dialog, Qt::Key_Escape);
    });
    window.trigger(action);
}
