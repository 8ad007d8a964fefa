#include "io/import/KindScenes.h"
#include "io/level/LevelFile.h"
#include "tests/app/cli/RunProgram.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

namespace {

std::string crate(int x, const std::string& rest = "", int turn = 0) {
    return fmt::format("StaticObject {} 1 1 0 {} 0 1 crate.mdl wood.mtl 1{}\n", x, turn, rest);
}

/// A level that has gone out through `convert`, and its scene, which the test edits as a modelling program would.
struct SentYard {
    SentYard() {
        createStockedProject(project);
        must(writeFile(file, head + crate(1, " # one") + crate(3, " # two") + crate(5) + crate(7)));
        mustRun({"convert", file, "-o", glb});
        const Level level = must(loadLevel(file));
        scene = must(scenesOf(level).scene(level, stockAssets()));
    }

    void move(std::size_t crate, float x) { scene.nodes.at(2 + crate).transform[3].x = x; }

    Finished update(const Path& level, std::vector<Path> call = {}) const {
        must(writeFile(glb, encodeScene(scene)));
        call.insert(call.begin(), {"import", glb, "--into", project, "--update", level});
        return runDiorama(call);
    }

    std::string updated() const {
        REQUIRE(update(file).status == 0);
        return must(readFile(file)).substr(head.size());
    }

    const std::string head = "Objects:\nPoint 0 0 -8 0 0 0 0 PlayerStart\nPoint 0 0 -12 0 0 0 0 Base\n";
    TemporaryFolder folder;
    Path project = folder / "project";
    Path file = project / "maps/yard.map";
    Path glb = folder / "yard.glb";
    LevelScene scene;
};

} // namespace

TEST_CASE_METHOD(SentYard, "An update keeps what was edited in the level since its scene was written", "[scene]") {
    const std::string added = "Point 9 0 9 0 0 0 0 Goal\n";
    must(writeFile(file, head + crate(21, " # one") + crate(3, " # two", 90) + crate(7) + added));
    move(1, 1);
    scene.nodes.pop_back();
    scene.nodes.push_back({"EnemySpawn"});
    CHECK(updated() == crate(21, " # one") + crate(1, " # two", 90) + added + "Point 0 0 0 0 0 0 0 EnemySpawn\n");

    // The same scene again brings only what has changed in it since.
    must(writeFile(file, head + crate(21, " # one") + crate(31, " # two", 90) + "Point 0 0 0 0 0 0 0 EnemySpawn\n"));
    scene.nodes.back().transform[3].x = 4;
    move(0, 11);
    CHECK_THAT(update(file, {"--dry-run"}).errors, Contains("the scene wins: Moved StaticObject"));
    CHECK(updated() == crate(11, " # one") + crate(31, " # two", 90) + "Point 4 0 0 0 0 0 0 EnemySpawn\n");
}

TEST_CASE_METHOD(SentYard, "Another level's scene is refused, unless it is to replace the level", "[scene]") {
    const Path other = project / "maps/other.map";
    must(writeFile(other, head + crate(9)));
    const Finished refused = update(other);
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, Contains("another level, yard.map"));
    CHECK(must(readFile(other)) == head + crate(9));
    CHECK(update(other, {"--overwrite"}).status == 0);
    CHECK(must(loadLevel(other)).entities.size() == 6);
}

TEST_CASE_METHOD(SentYard, "A scene that lacks most of its level is refused, unless it is to replace it", "[scene]") {
    std::string crowded = head;
    for (int x = 1; x < 40; x += 2) {
        crowded += crate(x);
    }
    must(writeFile(file, crowded));
    scene = must(scenesOf(must(loadLevel(file))).scene(must(loadLevel(file)), stockAssets()));
    scene.nodes.resize(3);
    CHECK_THAT(update(file).errors, Contains("only 3 of the level's 22 objects"));
    CHECK(must(readFile(file)) == crowded);
    CHECK(update(file, {"--overwrite"}).status == 0);
    CHECK(must(readFile(file)) == head + crate(1));
}
