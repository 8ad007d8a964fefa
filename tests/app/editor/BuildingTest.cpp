#include "engine/core/Json.h"
#include "engine/kinds/grid/game/state/Terrain.h"
#include "tests/app/editor/GridWindow.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/viewport/EditingClient.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QPushButton>

using namespace diorama;
using namespace diorama::test;

TEST_CASE_METHOD(GridWindow, "The wheel raises the floor that is pointed at in first person, as one undo step") {
    picture(1);
    const QPointF at(viewport(1).width() / 2.0, viewport(1).height() / 2.0 + viewport(1).width() / 8.0);
    const Cell cell = editor().viewports.client(1)->pick(at).hit.cell;
    const std::string before = bytes();
    for (int notch = 0; notch < 5; ++notch) {
        QWheelEvent event(at, viewport(1).mapToGlobal(at), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&viewport(1), &event);
    }
    CHECK(grid::Terrain(session().level()).floorAt(cell) == 5);
    trigger("edit.undo");
    CHECK(bytes() == before);
}

TEST_CASE_METHOD(GridWindow, "The movement keys go to the view under the pointer") {
    picture(1);
    viewport(0).setFocus();
    viewport(0).setAttribute(Qt::WA_UnderMouse, false);
    viewport(1).setAttribute(Qt::WA_UnderMouse);
    const glm::vec3 before = editor().viewports.client(1)->eye()->position;
    QTest::keyPress(main->windowHandle(), Qt::Key_W);
    waitFor([&] { return editor().viewports.client(1)->eye()->position.x > before.x; });
    CHECK(viewport(1).hasFocus());
    QTest::keyRelease(main->windowHandle(), Qt::Key_W);
}

TEST_CASE_METHOD(GridWindow, "What is pasted can be turned before it is laid") {
    const Layer walls = session().level().layer("walls");
    document().select({Region({{1, 3}})});
    trigger("edit.copy");
    trigger("edit.paste");
    press(Qt::Key_Z);
    CHECK(session().level().layer("walls") == walls);
    const int row = 24;
    const Pointer pointer{{}, {.cell = 5 * row + 10}};
    session().toolbox().move(pointer);
    session().toolbox().press(pointer);
    session().toolbox().release(pointer);
    const Layer& now = session().level().layer("walls");
    CHECK((now[4 * row + 10] != 0 && now[5 * row + 10] != 0 && now[6 * row + 10] != 0));
    CHECK((now[5 * row + 9] == 0 && now[5 * row + 11] == 0));
}

TEST_CASE_METHOD(GridWindow, "A texture's motion is set in a form, and undone") {
    chooseSwatch([](const Swatch& swatch) { return swatch.layer == "walls" && swatch.asset.ends_with("pipes.png"); });
    expectDialog([](QDialog& dialog) {
        auto* fields = dialog.findChild<PropertyForm*>();
        for (QDoubleSpinBox* box : fields->findChildren<QDoubleSpinBox*>()) {
            box->setValue(box->accessibleName() == "Pixels a second down" ? 32 : box->value());
        }
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    });
    trigger("assets.settings.motion.json");
    const Path file = project / "textures/metal_pipes.motion.json";
    CHECK(must(parseJson(must(readFile(file))))["scroll_y"].number() == 32);
    trigger("edit.undo");
    CHECK_FALSE(std::filesystem::exists(file));
}

TEST_CASE_METHOD(Window, "A decal has the picture and the height of the one before it", "[decals]") {
    newLevel("grid");
    const Properties looks{{"lift", 3}, {"name", "first"}, {"sprite", "sprites/urn.sprite.json"}};
    document().edit({}, [&](Level& level) { level.entities.put({1, "decal", {0.5, 0, 1.5}, looks}); });
    document().select({{}, {1}});
    chooseSwatch([](const Swatch& swatch) { return swatch.entityType == "decal"; });
    drag(point(0.5, 0.5), point(0.5, 0.5));
    REQUIRE(*document().selection().entities.begin() != 1);
    const Properties& made = session().level().entities.find(*document().selection().entities.begin())->properties;
    CHECK((made["sprite"] == looks["sprite"] && made["lift"] == looks["lift"]));
    CHECK_FALSE(made.contains("name"));
}
