#include "io/files/FileSource.h"
#include "tests/app/cli/RunProgram.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

namespace {

struct Castle {
    Castle() { mustRun({"new", project, "--template", "castle"}); }

    TemporaryFolder folder;
    Path project = folder / "castle";
};

std::set<std::string> picturesIn(const Path& folder) {
    const FolderSource files({folder});
    std::set<std::string> pictures;
    for (const std::string& path : files.list("")) {
        if (path.ends_with(".png") && !path.ends_with(".bright.png")) { // Two masks may both be blank.
            pictures.insert(must(files.read(path)));
        }
    }
    return pictures;
}

} // namespace

TEST_CASE_METHOD(Castle, "The bot wins the castle, and rings its bell") {
    CHECK_THAT(mustRun({"autoplay", project}).output, Catch::Contains(R"("dawn": 1)"));
}

TEST_CASE_METHOD(Castle, "The castle shares no picture with the temple") {
    const std::set<std::string> own = picturesIn(project);
    CHECK(own.size() > 100);
    for (const char* temple : {"resources/stock", "resources/sample"}) {
        CHECK(std::ranges::none_of(picturesIn(sourceFolder() / temple), [&](auto& png) { return own.contains(png); }));
    }
}

TEST_CASE_METHOD(Castle, "A recipe of the castle can be changed, and replaces what it made") {
    const std::string before = must(readFile(project / "textures/tomb.png"));
    must(writeFile(project / "textures/tomb.texture.json", must(readFile(project / "textures/vault.texture.json"))));
    mustRun({"bake", project / "textures/tomb.texture.json"});
    CHECK((must(readFile(project / "textures/tomb.png")) != before));
}
