#include "engine/core/Json.h"
#include "engine/kinds/Kind.h"
#include "io/formats/image/ImageFile.h"
#include "io/level/LevelFile.h"
#include "io/project/Project.h"
#include "io/project/editor/ProjectFolder.h"
#include "tests/app/cli/RunProgram.h"
#include "tests/support/Support.h"

#include <set>

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

namespace {

struct Sample {
    Sample() { mustRun({"new", project}); }

    TemporaryFolder folder;
    Path project = folder / "Új мир 猫";
};

std::size_t coloursIn(const Image& image) {
    std::set<std::string> colours;
    for (const Colour pixel : image.pixels) {
        colours.insert(pixel.hex());
    }
    return colours.size();
}

} // namespace

TEST_CASE("A template is its kind's part of the sample game, with no problems") {
    const std::string name = GENERATE("grid", "planet", "tank");
    const TemporaryFolder folder;
    mustRun({"new", folder / "game", "--template", name});
    const Value facts = mustRun({"info", folder / "game", "--json"}).json();
    CHECK(facts["kind"].text() == "project");
    CHECK(facts["palette"].list().size() == 256);
    REQUIRE(facts["levels"].list().size() >= 2);
    for (const Value& level : facts["levels"].list()) {
        CHECK(kindOfFile(level.text())->id() == name);
    }
    CHECK(toJson(mustRun({"check", folder / "game", "--json"}).json()["problems"]) == "[]");
}

TEST_CASE_METHOD(Sample, "Each kind is described, converted to the same bytes, and drawn with no display") {
    for (const auto& [name, key] : {std::pair("sun-gate.grid.json", "walls"), std::pair("frost.planet.json", "modules"),
                                    std::pair("orchard.map", "tags")}) {
        INFO(name);
        const Path level = project / "maps" / name;
        const Value facts = mustRun({"info", level, "--json"}).json();
        CHECK(facts["kind"].text() == kindOfFile(name)->id());
        CHECK(facts.object().contains(key));

        mustRun({"convert", level, "-o", folder / name});
        CHECK(must(readFile(folder / name)) == must(readFile(level)));

        for (const char* view : {"top", "play"}) {
            mustRun({"render", level, "-o", folder / "view.png", "--view", view, "--size", "160x120"});
            const Image picture = must(decodeImage(must(readFile(folder / "view.png"))));
            CHECK(picture.width == 160);
            CHECK(coloursIn(picture) > 20);
        }
    }
}

TEST_CASE_METHOD(Sample, "The bot's replay ends as its run did, until the level changes") {
    const Path file = project / "maps/sun-gate.grid.json";
    const Finished run = mustRun({"autoplay", file, "-o", folder / "run.replay.json"});
    CHECK(run.json()["outcome"].text() == "won");
    CHECK(mustRun({"replay", file, folder / "run.replay.json"}).output == run.output);

    Level level = must(loadLevel(file));
    level.layer("walls").set(0, level.layer("walls")[0] == 0 ? 1 : 0);
    must(writeFile(file, writeLevel(level)));
    const Finished stale = runDiorama({"replay", file, folder / "run.replay.json"});
    CHECK(stale.status == 1);
    CHECK_THAT(stale.errors, Contains("another version"));
}

TEST_CASE("A missing or broken file gets one line that names it and the cause, and changes nothing") {
    const TemporaryFolder folder;
    must(writeFile(folder / "cut.grid.json", "{\n  \"kind\": \"grid\",\n  \"version\": 1, \"wid"));
    must(writeFile(folder / "next.grid.json", R"({"kind": "grid", "version": 99})"));
    must(writeFile(folder / "out.grid.json", "precious"));
    for (const auto& [name, cause] : {std::pair("none.grid.json", "no such file"), std::pair("cut.grid.json", ":3:"),
                                      std::pair("next.grid.json", "newer")}) {
        for (const std::vector<Path>& call : std::vector<std::vector<Path>>{
                 {"info", folder / name},
                 {"check", folder / name},
                 {"convert", folder / name, "-o", folder / "out.grid.json"},
                 {"render", folder / name, "-o", folder / "out.png"},
             }) {
            const Finished finished = runDiorama(call);
            CHECK(finished.status == 1);
            CHECK_THAT(finished.errors, Contains(name) && Contains(cause, Catch::CaseSensitive::No));
            CHECK(std::ranges::count(finished.errors, '\n') == 1);
        }
    }
    CHECK(must(readFile(folder / "out.grid.json")) == "precious");
    CHECK(FolderSource({folder.path()}).list("").size() == 3);
}

TEST_CASE("A wrong call has status 2") {
    for (const std::vector<Path>& call :
         std::vector<std::vector<Path>>{{"frobnicate"},
                                        {"info"},
                                        {"convert", "a.map"},
                                        {"new", "a", "--template", "hexes"},
                                        {"render", "a.map", "-o", "a.png", "--size", "0x1"}}) {
        CHECK(runDiorama(call).status == 2);
    }
}

TEST_CASE_METHOD(Sample, "A locale with decimal commas changes no byte", "[linux]") {
    const Path locales = folder / "locales";
    std::filesystem::create_directory(locales);
    REQUIRE(runProgram("/usr/bin/localedef", {"-i", "de_DE", "-f", "ISO-8859-1", locales / "de_DE"}).status == 0);
    const auto inGerman = [&](const Path& program, std::vector<Path> arguments) {
        arguments.insert(arguments.begin(), {"LOCPATH=" + toUtf8(locales), "LC_ALL=de_DE", program});
        return runProgram("/usr/bin/env", arguments);
    };
    REQUIRE(inGerman("printf", {"%.1f", "1"}).output == "1,0");

    const Path program = resourceFolder() / "../../bin/diorama";
    for (const auto& [level, out] :
         {std::pair("heart.grid.json", "out.grid.json"), std::pair("orchard.map", "out.obj")}) {
        mustRun({"convert", project / "maps" / level, "-o", folder / out});
        const std::string plain = must(readFile(folder / out));
        std::filesystem::remove(folder / out);
        CHECK(inGerman(program, {"convert", project / "maps" / level, "-o", folder / out}).status == 0);
        CHECK(must(readFile(folder / out)) == plain);
    }
}

TEST_CASE("Many files import in one call, and a failure stops only its own") {
    const TemporaryFolder folder;
    const Path project = folder / "game";
    mustRun({"new", project, "--template", "empty"});
    for (const char* name : {"maps/stage-10.txt", "maps/stage-2.txt"}) {
        must(writeFile(folder / name, "1111\n1001\n1111\n"));
    }
    must(writeFile(folder / "maps/LICENSE", "Do as you please.\n"));
    mustRun({"import", folder / "maps", "--each", "--into", project});
    CHECK(must(Project::load(project)).levels ==
          std::vector<std::string>{"maps/stage-2.grid.json", "maps/stage-10.grid.json"});
    mustRun({"check", project});
    CHECK(
        runDiorama({"import", folder / "maps/LICENSE", folder / "maps/stage-2.txt", "--as", "tank", "--into", project})
            .status == 1);
    CHECK(must(Project::load(project)).levels.back() == "maps/stage-2.map");

    mustRun({"assets", project, "--add", "entities/colossus.json"});
    std::filesystem::remove(project / "textures/sandstone.png");
    CHECK(std::filesystem::exists(project / "sprites/colossus.png"));
    mustRun({"assets", project, "--add-missing", "--remove-unused"});
    CHECK(std::filesystem::exists(project / "textures/sandstone.png"));
    CHECK_FALSE(std::filesystem::exists(project / "sprites/colossus.png"));
}

TEST_CASE("A real Tiled map, height map and tank level export as one game that needs no project") {
    const auto corpus = corpusFolder();
    if (!corpus) {
        return;
    }
    const TemporaryFolder folder;
    const Path project = folder / "project";
    mustRun({"new", project, "--template", "empty"});
    const auto import = [&](const char* file, const char* as) {
        std::vector<Path> call{"import", *corpus / file, "--into", project, "--json"};
        if (as != nullptr) {
            call.insert(call.end(), {"--as", as});
        }
        return toPath(mustRun(call).json()["path"].text());
    };
    const Path dungeon = import("tiled/ray-warlock3d/examples/warlock3D/dungeon.tmx", nullptr);
    const Path moon = import("heightmaps/moon/WAC_GLD100_E000N1800_004P-1024x512.png", "planet");
    const Path tanks = import("tank/maps/test.map", nullptr);
    CHECK(mustRun({"info", dungeon, "--json"}).json()["walls"].integer() == 206);
    CHECK(mustRun({"info", moon, "--json"}).json()["vertices"].integer() == 2562);
    CHECK(must(loadLevel(tanks)).entities.size() == 229);

    // The map has neither a start nor an exit, so two neighbouring open cells get them.
    Level level = must(loadLevel(dungeon));
    Cell cell = 0;
    while (level.layer("walls")[cell] != 0 || level.layer("walls")[cell + 1] != 0) {
        ++cell;
    }
    for (const char* type : {"player_start", "exit"}) {
        level.entities.put({.id = newEntityId(), .type = type, .position = level.surface->centre(cell++)});
    }
    must(writeFile(dungeon, writeLevel(level)));

    std::vector<std::pair<Path, std::string>> runs;
    for (const Path& file : {dungeon, tanks}) {
        const Path replay = folder / (toUtf8(file.filename()) + ".replay.json");
        const Finished run = mustRun({"autoplay", file, "-o", replay});
        CHECK(run.json()["outcome"].text() == "won");
        runs.emplace_back(replay, run.output);
    }
    const Finished exported = mustRun({"export", project, "-o", folder / "game", "--json"});
    const Path player = toPath(exported.json()["path"].text());
    std::filesystem::remove_all(project);
    for (const auto& [replay, line] : runs) {
        CHECK(runProgram(player, {"--headless", "--replay", replay}).output == line);
    }
}
