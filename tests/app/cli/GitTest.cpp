#include "io/formats/image/ImageFile.h"
#include "io/level/LevelFile.h"
#include "io/merge/DifferenceMarks.h"
#include "tests/app/cli/RunProgram.h"
#include "tests/support/Catch.h"
#include "tests/support/SmallGame.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

TEST_CASE_METHOD(SmallGame, "diff answers by its status, and draws each kind of level", "[git]") {
    const Path before = folder / toPath(GENERATE(hall, yard, globe));
    const Path after = before.parent_path() / ("new-" + toUtf8(before.filename()));
    Level level = must(loadLevel(before));
    must(writeFile(after, writeLevel(level) + "\n"));
    CHECK(runDiorama({"diff", before, after, "--json"}).json()["same"] == true);

    const EntityId gone = level.entities[0].id;
    level.entities.erase(gone);
    if (!level.lines.empty()) {
        level.lines.replace(gone - 1, 1, {});
    }
    must(writeFile(after, writeLevel(level)));
    const Finished differing = runDiorama({"diff", before, after, "--json", "-o", temporary / "changes.png"});
    CHECK(differing.status == 1);
    CHECK(differing.json()["changes"].at(0)["change"] == "removed");
    const Image picture = must(decodeImage(must(readFile(temporary / "changes.png"))));
    CHECK(std::ranges::count(picture.pixels, colourOf(Difference::Change::Removed)) > 20);

    CHECK(runDiorama({"diff", before, folder / "absent.map"}).status == 2);
    CHECK_THAT(
        mustRun({"diff", "--git", "--", before.filename(), "/dev/null", ".", ".", before, "1a", "100644"}).output,
        Contains("Added"));
}

TEST_CASE_METHOD(SmallGame, "merge leaves OURS alone if a file is bad, and needs no name to know a level", "[git]") {
    const std::string text = must(readFile(folder / hall));
    const std::vector<Path> call{"merge", temporary / "base", temporary / "ours", temporary / "theirs"};
    must(writeFile(call[1], text));
    must(writeFile(call[2], text));
    must(writeFile(call[3], GENERATE_COPY(text.substr(0, 100), std::string(), must(readFile(folder / globe)))));
    const Finished refused = runDiorama(call);
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, Contains("theirs"));
    CHECK(must(readFile(call[2])) == text);

    Level level = must(loadLevel(folder / hall));
    level.settings.set("title", "Theirs");
    must(writeFile(call[3], writeLevel(level)));
    mustRun(call);
    CHECK(must(readFile(call[2])) == writeLevel(level));
}

TEST_CASE("git-setup says that it needs a repository", "[linux]") {
    const TemporaryFolder temporary;
    CHECK_THAT(runDiorama({"git-setup", temporary.path()}).errors, Contains("git repository"));
}
