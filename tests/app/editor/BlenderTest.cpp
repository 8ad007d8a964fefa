#include "tests/app/editor/Window.h"
#include "widgets/forms/PropertyForm.h"

#include <QDialogButtonBox>

using namespace diorama;
using namespace diorama::test;

namespace {

struct BlenderWindow : Window {
    ~BlenderWindow() { qunsetenv("DIORAMA_BLENDER"); }

    /// The real Blender, with no window, and with `script` for the designer.
    void designerDoes(const std::string& script) const {
        const Path program = folder / "blender";
        must(writeFile(folder / "designer.py", "import bpy\nsave = bpy.ops.wm.save_mainfile\n" + script));
        must(writeFile(program, "#!/bin/bash\nexec blender --background \"$1\" \"$2\" --python \"${0%/*}/designer.py\" "
                                "\"${@:3}\" >/dev/null\n"));
        std::filesystem::permissions(program, std::filesystem::perms::owner_all);
        qputenv("DIORAMA_BLENDER", toUtf8(program).c_str());
    }
};

} // namespace

TEST_CASE_METHOD(BlenderWindow, "A save in Blender is one undo step, and keeps what was edited here meanwhile",
                 "[.blender]") {
    newLevel("tank");
    designerDoes("start = next(o for o in bpy.data.objects if o.name.startswith('PlayerStart'))\n"
                 "start.location.x = 6\n"
                 "next(o for o in bpy.data.objects if o.name.startswith('crate')).scale.z = 2\n"
                 "save()\n");
    trigger("level.blender");
    document().edit(
        {}, [](Level& level) { level.entities.put({newEntityId(), "Point", {20, 0, 0}, {{"role", "Marker"}}}); });
    const std::string before = bytes();
    waitFor([&] { return bytes() != before; });
    CHECK_THAT(bytes(),
               Catch::Contains("Point 6 0 ") && Catch::Contains("Marker") && Catch::Contains("crate-edited.mdl"));
    CHECK(must(session().assets().mesh("mesh/crate-edited.mdl"))->bounds().size().y == Approx(4).margin(0.2));
    CHECK(std::ranges::count(bytes(), '\n') == std::ranges::count(before, '\n'));
    CHECK(bytes().find("-edited") == bytes().rfind("-edited"));
    trigger("edit.undo");
    CHECK(bytes() == before);
}

TEST_CASE_METHOD(BlenderWindow, "A kit's piece comes back from Blender with its colours", "[.blender]") {
    const std::string path = "kits/stock/bridge.obj";
    const auto piece = [&] { return *must(editor().workspace.assets().mesh(path)); };
    const Mesh before = piece();
    designerDoes("bpy.data.objects[0].location.z += 0.5\nsave()\n");
    expectDialog([&](QDialog& dialog) {
        dialog.findChild<PropertyForm*>()->present({PropertySpec::text("piece", {})}, {{"piece", path}});
        QMetaObject::invokeMethod(dialog.findChild<QDialogButtonBox*>(), "accepted");
    });
    trigger("assets.blender");
    waitFor([&] { return piece() != before; });
    CHECK(piece().bounds().low.y == Approx(before.bounds().low.y + 0.5).margin(0.01));
    CHECK(std::ranges::any_of(piece().vertices, [&](const Vertex& vertex) {
        return glm::distance(vertex.colour.unit(), before.vertices[0].colour.unit()) < 0.02F;
    }));
    trigger("edit.undo");
    CHECK(piece() == before);
}
