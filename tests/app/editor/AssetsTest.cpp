#include "app/editor/assets/Housekeeping.h"
#include "app/editor/assets/ImportDialog.h"
#include "app/editor/assets/Importing.h"
#include "io/formats/image/ImageFile.h"
#include "tests/app/editor/Window.h"
#include "widgets/forms/AssetChooser.h"
#include "widgets/forms/PictureView.h"

namespace diorama::test {
namespace {

void waitForPlan(QDialog& dialog) {
    waitFor([&] { return !dynamic_cast<ImportDialog&>(dialog).isPlanning(); });
}

void accept(QDialog& dialog) {
    dialog.accept();
}

Path putPicture(const Window& window, std::string_view name, std::uint32_t colour) {
    must(writeFile(window.folder / name, encodePng(Image(4, 4, Colour::rgb(colour)))));
    return window.folder / name;
}

/// Through the window, as real keys come, so that shortcuts get their chance.
void typeInPopup(std::initializer_list<Qt::Key> keys) {
    for (const Qt::Key key : keys) {
        QTest::keyClick(QApplication::activePopupWidget()->windowHandle(), key);
    }
}

TEST_CASE("Pasted text becomes a level of an empty project, with a legend that a click corrects") {
    Window window("empty");
    QGuiApplication::clipboard()->setText("1111111\n1002001\n1111111\n");
    window.expectDialog([](QDialog& dialog) {
        waitForPlan(dialog);
        auto* preview = dialog.findChild<PictureView*>();
        QTest::mouseClick(preview, Qt::LeftButton, {}, preview->pictureArea().center());
        REQUIRE(QApplication::activePopupWidget() != nullptr);
        const auto* meanings = QApplication::activePopupWidget()->findChild<QListView*>();
        waitFor([&] { return meanings->currentIndex().data().toString() == "Wall"; });
        typeInPopup({Qt::Key_D, Qt::Key_O, Qt::Key_O, Qt::Key_Return});
        dialog.accept();
    });
    window.trigger("edit.paste");
    window.waitForDialogs();
    CHECK(window.session().level().entities[0].type == "door");
    window.waitForChecks();
    CHECK(window.session().check().problems().empty());
    CHECK(SourceRecord::allIn(window.project).empty());
}

TEST_CASE("Many files come in as one undo step, for the open level, and can be deleted and had back") {
    Window window("empty");
    window.newLevel("tank");
    Assets& assets = window.editor().workspace.assets();
    window.expectDialog(accept);
    importFiles(window.editor(), {putPicture(window, "a.png", 0x804020), putPicture(window, "b.png", 0x402010)});
    window.waitForDialogs();
    CHECK((assets.exists("textures/a.tex") && assets.exists("textures/b.tex")));
    window.trigger("edit.undo");
    CHECK_FALSE((assets.exists("textures/a.tex") || assets.exists("textures/b.tex")));

    window.expectMessage("materials/brick.mtl is used by:\n    maps/New level.map", "Delete");
    deleteAsset(window.editor(), "materials/brick.mtl");
    window.waitForDialogs();
    window.trigger("edit.undo");
    CHECK(assets.exists("materials/brick.mtl"));
    window.trigger("edit.redo");
    CHECK_FALSE(assets.exists("materials/brick.mtl"));

    window.raisePanel("problems");
    window.waitForChecks();
    auto* fix = window.main->findChild<QPushButton*>("add-stock");
    waitFor([&] { return fix->isVisible(); });
    fix->click();
    CHECK(assets.exists("materials/brick.mtl"));
}

TEST_CASE("An Aseprite file comes in again when it is saved") {
    Window window("empty");
    std::string bytes = must(readFile(sourceFolder() / "tests/formats/foreign/wand.aseprite"));
    must(writeFile(window.folder / "wand.aseprite", bytes));
    window.expectDialog(accept);
    importFiles(window.editor(), {window.folder / "wand.aseprite"});
    window.waitForDialogs();
    const auto sheet = [&] { return must(readFile(window.project / "sprites/wand.png")); };
    const std::string before = sheet();
    must(writeFile(window.folder / "wand.aseprite", bytes.replace(bytes.find("\xC8\x64\x32"), 3, "abc")));
    waitFor([&] { return sheet() != before; });
    window.trigger("edit.undo");
    QTest::qWait(600);
    CHECK(sheet() == before);
}

TEST_CASE("Enter chooses from a combo box's open list") {
    const Window window;
    QComboBox box(window.main.get());
    box.addItems({"a", "b"});
    box.show();
    box.showPopup();
    typeInPopup({Qt::Key_Down, Qt::Key_Return});
    CHECK(box.currentText() == "b");
    CHECK(QApplication::activePopupWidget() == nullptr);
}

TEST_CASE("A picker starts on the present choice, has the designer's own first, and keeps the keys that are typed") {
    Window window;
    window.newLevel("grid");
    std::filesystem::copy_file(putPicture(window, "zenith.png", 0x4060F0), window.project / "textures/zenith.png");
    must(window.editor().workspace.reload());
    CHECK(window.session().toolbox().palette().front().swatches.front().asset == "textures/zenith.png");
    const std::string tool = window.session().toolbox().toolSpec().id;
    QTimer::singleShot(100, [] {
        const auto* grid = QApplication::activePopupWidget()->findChild<QListView*>();
        CHECK(grid->currentIndex().data().toString() == "Desert");
        CHECK(grid->model()->index(1, 0).data().toString() == "zenith");
        typeInPopup({Qt::Key_Z, Qt::Key_E, Qt::Key_N, Qt::Key_I, Qt::Key_Return});
    });
    const PropertySpec& sky = *std::ranges::find(window.session().schema().settings, "sky", &PropertySpec::key);
    CHECK(chooseAsset(*window.main, sky, window.session().assets(), sky.fallback) == "textures/zenith.png");
    CHECK(window.session().toolbox().toolSpec().id == tool);
}

} // namespace

} // namespace diorama::test
