#include "app/editor/assets/DefinitionDialog.h"
#include "app/player/sdl/SdlLibrary.h"
#include "engine/core/Json.h"
#include "engine/kinds/tank/game/TankGame.h"
#include "tests/app/editor/Window.h"
#include "widgets/forms/PictureView.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace diorama::test {
namespace {

using Catch::Contains;

struct TankWindow : Window {
    TankWindow() : Window("tank") { newLevel("tank"); }

    /// Of the level that shows.
    template <class Widget>
    Widget& shownOne(const QString& name) {
        const QList<Widget*> all = main->findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        REQUIRE((found != all.end()));
        return **found;
    }

    void addWave(const QString& title) {
        shownOne<QToolButton>("add-card").click();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        REQUIRE(menu != nullptr);
        const QList<QAction*> offers = menu->actions();
        const auto offer = std::ranges::find(offers, title, &QAction::text);
        REQUIRE((offer != offers.end()));
        (*offer)->trigger();
        menu->close();
        QApplication::processEvents();
    }

    void define(const QString& name, const Properties& values, const std::function<void(QDialog&)>& look) {
        expectDialog([&](QDialog& dialog) {
            look(dialog);
            auto* line = dialog.findChild<QLineEdit*>("name");
            QTest::keyClicks(line, name);
            Q_EMIT line->editingFinished();
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->click();
        });
        editDefinition(editor(), {}, values);
    }
};

} // namespace

TEST_CASE_METHOD(TankWindow, "A tank type is made in its form, and joins the waves on the strip", "[tank]") {
    define("Raider", {}, [](QDialog& dialog) {
        CHECK(dialog.findChild<QComboBox*>("role")->count() == 3);
        const QImage small = dynamic_cast<PictureView*>(dialog.layout()->itemAt(0)->widget())->picture();
        dialog.findChild<QDoubleSpinBox*>("turn")->setValue(90);
        CHECK(dynamic_cast<PictureView*>(dialog.layout()->itemAt(0)->widget())->picture() != small);
    });
    CHECK(must(parseJson(must(readFile(project / "tanks/raider.json"))))["turn"].integer() == 90);
    CHECK(session().toolbox().brush().entityProperties["type"].text() == "raider");

    addWave("Raider × 3");
    addWave("Heavy × 3");
    auto& cards = shownOne<QListWidget>("cards");
    QTest::mouseClick(cards.viewport(), Qt::LeftButton, {}, cards.visualItemRect(cards.item(1)).center());
    QWidget* form = QApplication::activePopupWidget();
    REQUIRE(form != nullptr);
    form->findChild<QDoubleSpinBox*>("wait")->setValue(4);
    form->close();
    CHECK_THAT(bytes(), Contains("    Wave 3 raider\n    Wave 3 heavy wait 4\n"));

    cards.model()->moveRow({}, 1, {}, 0);
    waitFor([&] { return bytes().find("heavy wait 4\n    Wave 3 raider\n") != std::string::npos; });
    cards.setCurrentRow(0);
    QTest::keyClick(&cards, Qt::Key_Delete);
    CHECK_THAT(bytes(), !Contains("heavy"));
    trigger("edit.undo");
    CHECK(cards.item(0)->text() == "Heavy × 3\n+4 s");
}

TEST_CASE_METHOD(TankWindow, "A new block that borrows another's material gets its own, and can be painted", "[tank]") {
    define("Tough", {{"role", "block"}, {"material", "brick.mtl"}, {"health", 300}}, [](QDialog&) {});
    CHECK(must(readFile(project / "materials/tough.mtl")) == must(readFile(project / "materials/brick.mtl")));
    chooseSwatch([](const Swatch& swatch) { return swatch.label.text() == "Tough"; });
    drag(point(0.4, 0.4), point(0.4, 0.4));
    CHECK_THAT(bytes(), Contains("crate.mdl tough.mtl"));
}

TEST_CASE_METHOD(TankWindow, "Mirror holds for every painting tool, and the text shows its lines' ends", "[tank]") {
    session().toolbox().setToolOption("mirror", "x");
    trigger("tank/tool.rectangle");
    CHECK(session().toolbox().brush().options["mirror"].text() == "x");

    main->resize(1280, 720);
    picture();
    CHECK(shownOne<QPlainTextEdit>({}).horizontalScrollBar()->maximum() == 0);
}

TEST_CASE_METHOD(TankWindow, "A name that a gate has been given does not pass to the next material", "[tank]") {
    const auto choose = [&](const char* label) {
        chooseSwatch([&](const Swatch& swatch) { return swatch.label.text() == label; });
    };
    session().toolbox().setToolOption("name", "door");
    choose("Gate");
    drag(point(0.4, 0.4), point(0.4, 0.4));
    choose("Water");
    drag(point(0.6, 0.4), point(0.6, 0.4));
    CHECK_THAT(bytes(), Contains("gate.mtl 1 name=door\n") && Contains("water.mtl 1\n"));
}

TEST_CASE_METHOD(TankWindow, "The tank forms hide what does nothing", "[tank]") {
    const auto shows = [](const QWidget& form, const char* key) {
        return std::ranges::any_of(form.findChildren<QWidget*>(key), &QWidget::isVisible);
    };
    raisePanel("inspector");
    waitFor([&] { return shows(*main, "TargetTankCount"); });
    CHECK_FALSE(shows(*main, "DefenceTime"));
    addWave("Heavy × 3");
    waitFor([&] { return !shows(*main, "TargetTankCount"); });
    define("Ally", {{"side", "friend"}},
           [&](QDialog& dialog) { CHECK((shows(dialog, "speed") && !shows(dialog, "raids"))); });
    define("Ward", {{"role", "bonus"}},
           [&](QDialog& dialog) { CHECK((shows(dialog, "score") && !shows(dialog, "seconds"))); });
    define("Slab", {{"role", "block"}},
           [&](QDialog& dialog) { CHECK((shows(dialog, "health") && !shows(dialog, "speed"))); });
}

TEST_CASE_METHOD(TankWindow, "A new line keeps the indentation, and the view has the keys after a playtest", "[tank]") {
    auto& text = shownOne<QPlainTextEdit>({});
    text.setFocus();
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_End, Qt::Key_Return, Qt::Key_NumberSign}) {
        QTest::keyClick(&text, key);
    }
    CHECK_THAT(bytes(), Contains("Sky sunny\n    #\n"));

    trigger("play.play");
    waitFor([&] { return viewport(1).hasFocus(); });
    press(Qt::Key_Escape);
    CHECK(viewport(0).hasFocus());
}

TEST_CASE_METHOD(TankWindow, "Two gamepads drive a tank each, the second once it has fired", "[tank]") {
    trigger("play.play");
    const auto battle = [&]() -> const tank::Battle& {
        return tank::TankGame::from(editor().playtesting.playtest()->runner().game()).battle();
    };
    std::vector<std::shared_ptr<SDL_Joystick>> pads;
    for (int pad = 0; pad < 2; ++pad) {
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_RIGHTY + 1,
                                                     SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
        REQUIRE(device == pad);
        pads.emplace_back(SDL_JoystickOpen(device), [](SDL_Joystick*) { SDL_JoystickDetachVirtual(0); });
    }
    SDL_JoystickSetVirtualAxis(pads[0].get(), SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    waitFor([&] { return battle().player().heading == tank::Heading::East; });
    CHECK(battle().playerCount() == 1);
    SDL_JoystickSetVirtualButton(pads[1].get(), SDL_CONTROLLER_BUTTON_X, 1);
    SDL_JoystickSetVirtualButton(pads[1].get(), SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    waitFor([&] { return battle().playerCount() == 2 && battle().tankOf(1)->heading == tank::Heading::West; });
    CHECK((battle().player().heading == tank::Heading::East && battle().player().firedAt < 0));
}

} // namespace diorama::test
