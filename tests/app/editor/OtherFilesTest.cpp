// Other programs save files in a project's folder.
#include "io/formats/image/ImageFile.h"
#include "tests/app/editor/Window.h"

namespace diorama::test {

TEST_CASE_METHOD(Window, "Only a file that the editor reads or looks for makes it reload", "[files]") {
    newLevel("grid");
    document().edit({}, [](Level& level) { level.settings.set("sky", "art/wanted.png"); });
    const std::string picture = encodePng(Image(4, 4, Colour::rgb(0x804020)));
    Workspace& workspace = editor().workspace;
    int changes = 0;
    const QObject listener;
    QObject::connect(&workspace, &Workspace::assetsChanged, &listener, [&] { ++changes; });
    const auto reloadsAfter = [&](std::initializer_list<const char*> paths) {
        waitForChecks();
        const std::uint64_t revision = workspace.assets().revision();
        changes = 0;
        for (const char* path : paths) {
            must(writeFile(project / path, picture));
        }
        waitFor([&] { return changes > 0; });
        return workspace.assets().revision() - revision;
    };
    CHECK(reloadsAfter({"notes.txt", "shot.png", "textures/brick.psd", "art/sketch.png"}) == 0);
    CHECK(reloadsAfter({"notes.txt", "shot.png", "textures/brick.psd", "art/sketch.png", "more.txt"}) == 0);
    CHECK(reloadsAfter({"art/wanted.png"}) == 1);
    CHECK(reloadsAfter({"art/wanted.bright.png"}) == 1);
    CHECK(reloadsAfter({"textures/new.png"}) == 1);
    CHECK(reloadsAfter({"textures/sandstone.png"}) == 1);
}

} // namespace diorama::test
