// No command replaces what a designer made, and whatever one does replace can be restored.
#include "engine/core/Json.h"
#include "io/project/Project.h"
#include "tests/app/cli/RunProgram.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
namespace fs = std::filesystem;

namespace {

struct Game {
    Game() { mustRun({"new", project, "--template", "grid"}); }

    void reseed(const Path& recipe, int seed) const {
        Properties keys = must(parseJson(must(readFile(recipe)))).object();
        keys.set("seed", seed);
        must(writeFile(recipe, toIndentedJson(keys)));
    }

    TemporaryFolder folder;
    Path project = folder / "Új мир 猫";
    Path door = project / "textures/door_red.png";
    Path doorRecipe = project / "textures/door_red.texture.json";
    Path level = project / "maps/sun-gate.grid.json";
};

} // namespace

TEST_CASE_METHOD(Game, "Baking leaves a painted picture, an imported one and a repainted sprite alone") {
    const std::string painted = must(readFile(project / "textures/door_blue.png"));
    const Path sprite = project / "sprites/urn.png";
    must(writeFile(door, painted));
    must(writeFile(sprite, painted));
    must(writeFile(folder / "metal_pipes.png", painted));
    mustRun({"import", folder / "metal_pipes.png", "--into", project, "--as", "texture", "--overwrite"});
    const std::string imported = must(readFile(project / "textures/metal_pipes.png"));

    CHECK_THAT(mustRun({"bake", project / "textures"}).errors, Contains("door_red.png: it is not what"));
    const Finished named = runDiorama({"bake", project / "sprites/urn.bake.json"});
    CHECK(named.status == 1);
    CHECK_THAT(named.errors, Contains("urn.png") && Contains("--overwrite"));
    CHECK(must(readFile(door)) == painted);
    CHECK(must(readFile(sprite)) == painted);
    CHECK(must(readFile(project / "textures/metal_pipes.png")) == imported);

    mustRun({"bake", doorRecipe, "--overwrite"});
    CHECK(must(readFile(door)) != painted);
    CHECK_THAT(mustRun({"restore", project, "--list"}).output, Contains("door_red.png") && Contains("metal_pipes.png"));
    mustRun({"restore", door});
    CHECK(must(readFile(door)) == painted);
    CHECK(runDiorama({"restore", door, "--back", "3"}).status == 1);
}

TEST_CASE_METHOD(Game, "A recipe replaces what it made, in any clone of the project") {
    reseed(doorRecipe, 11);
    CHECK_THAT(mustRun({"bake", doorRecipe}).output, Contains("door_red.png"));
    const Path clone = folder / "clone";
    fs::copy(project, clone, fs::copy_options::recursive);
    const Path record = clone / ".baked/textures/door_red.png.txt";
    must(writeFile(record, "<<<<<<< HEAD\r\n" + must(readFile(record)) + "=======\r\n"));
    reseed(clone / "textures/door_red.texture.json", 12);
    CHECK_THAT(mustRun({"bake", clone / "textures/door_red.texture.json"}).output, Contains("door_red.png"));
}

TEST_CASE_METHOD(Game, "A replay is never written over a file of another sort") {
    for (const Path& victim : {level, project / "game.json", door}) {
        const std::string before = must(readFile(victim));
        const Finished finished = runDiorama({"autoplay", level, "-o", victim});
        CHECK(finished.status == 1);
        CHECK_THAT(finished.errors, Contains("not a replay"));
        CHECK(must(readFile(victim)) == before);
    }
    mustRun({"autoplay", level, "-o", folder / "runs/out"});
    mustRun({"autoplay", project / "maps/heart.grid.json", "-o", folder / "runs/out"});
}

TEST_CASE_METHOD(Game, "A command's result replaces a level or an asset only if told to, and that can be restored") {
    CHECK(runDiorama({"convert", project / "maps/heart.grid.json", "-o", level}).status == 1);
    CHECK(runDiorama({"render", level, "-o", door}).status == 1);
    CHECK(runDiorama({"bake", project / "textures/door_blue.texture.json", "-o", door}).status == 1);
    mustRun({"convert", level, "-o", level});
    for (const Path& recipe : {doorRecipe, project / "textures/door_blue.texture.json"}) {
        mustRun({"bake", recipe, "-o", project / "picture.png"});
    }
    const std::string before = must(readFile(level));
    mustRun({"convert", project / "maps/heart.grid.json", "-o", level, "--overwrite"});
    mustRun({"restore", level});
    CHECK(must(readFile(level)) == before);
}

TEST_CASE("Each new project has an id of its own, whatever its name") {
    const TemporaryFolder folder;
    const std::string name = GENERATE("sample", "empty");
    mustRun({"new", folder / "a/game", "--template", name});
    mustRun({"new", folder / "b/game", "--template", name});
    const std::string id = must(Project::load(folder / "a/game")).settings["id"].text();
    CHECK_FALSE(id.empty());
    CHECK(id != must(Project::load(folder / "b/game")).settings["id"].text());
}
