#include "io/project/editor/checks/ProjectCheck.h"
#include "engine/kinds/KindEditor.h"
#include "io/archive/Archive.h"
#include "io/archive/ArchiveWriter.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/checks/GameCheck.h"
#include "tests/support/SmallGame.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

namespace {

Level roomWith(const std::string& top, const std::string& entities = {}) {
    return must(readLevel(R"({"kind": "grid", "width": 3, "height": 1, )" + top + R"( "entities": [)" + entities + "]}",
                          "a.grid.json"));
}

std::vector<Problem> unknownKeysOf(const Level& level) {
    Progress progress;
    std::vector<Problem> problems = checkLevel(level, stockAssets(), progress);
    std::erase_if(problems, [](const Problem& problem) { return problem.code != "unknown-key"; });
    return problems;
}

std::string textOf(const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems) {
        text += problem.message.text() + " [" + problem.code + "]\n";
    }
    return text;
}

struct Checking : SmallGame {
    std::string problemsWith(const std::string& path, std::string_view bytes) const {
        must(writeFile(folder / path, bytes));
        AssetStore assets(assetFilesFor(folder / "game.json"));
        return textOf(checkProjectFiles(assets));
    }
};

} // namespace

TEST_CASE("An unknown key anywhere in a level is warned of, with the nearest known one") {
    const std::string text = textOf(unknownKeysOf(roomWith(
        R"("entitys": [], "settings": {"titel": "A"}, "layers": {"wals": {}, "light": {"rows": ["x3"], "row": 1}},)",
        R"({"type": "lamp", "at": [1, 0], "colour": "red"}, {"type": "scarab", "at": [1, 0], "wait": true})")));
    CHECK(std::ranges::count(text, '\n') == 6);
    for (const char* meant : {"entities", "title", "walls", "rows", "waits"}) {
        CHECK_THAT(text, Contains(std::string("did you mean “") + meant + "”?"));
    }
    CHECK_THAT(text, Contains("Lamp: The key “colour” is not known; it is kept"));
}

TEST_CASE("The quick fixes for unknown keys leave no warning, and lose no value") {
    Level level = roomWith(R"("note": 1, "settings": {"titel": "A", "title": "B"}, "layers": {"smell": 2},)",
                           R"({"id": "1", "type": "lamp", "at": [1, 0], "colour": "red", "raech": 3},
                              {"id": "2", "type": "lamp", "at": [2, 0], "raech": 4})");
    for (const Problem& problem : unknownKeysOf(level)) {
        problem.fix(level);
    }
    level = must(readLevel(writeLevel(level), "a.grid.json"));
    CHECK(textOf(unknownKeysOf(level)).empty());
    CHECK(level.settings == Properties{{"title", "A"}, {"imported", Properties{{"title", "B"}}}});
    CHECK(level.entities.find(1)->properties == Properties{{"reach", 3}, {"imported", Properties{{"colour", "red"}}}});
    CHECK(level.entities.find(2)->properties == Properties{{"reach", 4}});
    CHECK(level.unknown["imported"]["note"] == 1);
    CHECK(level.unknown["layers"]["imported"]["smell"] == 2);
}

TEST_CASE("What an import keeps on purpose is not warned of") {
    CHECK(textOf(unknownKeysOf(roomWith(R"("settings": {"imported": {"biome": 1}},)",
                                        R"({"type": "door", "at": [1, 0], "imported": {"hp": 3}},
                                           {"type": "key", "at": [1, 0], "name": "Gold key", "weight": 2},
                                           {"type": "marker", "at": [1, 0], "dialogue": "Hello"})")))
              .empty());
}

TEST_CASE_METHOD(Checking, "Faults in game.json are named") {
    CHECK(problemsWith("game.json", R"({"levels": [], "former_id": "old", "view_distance": 4})").empty());
    CHECK_THAT(
        problemsWith("game.json", R"({"levels": ["maps/hall.grid.json"], "view_distance": "4", "accent": "orange",
                   "hue_shift": 3, "titel": "A", "text": {"Quit": 1}, "level_names": {"maps/hal.grid.json": "Hall"}})"),
        Contains("game.json: “view_distance” cannot be \"4\", so 32 is used [bad-value]") &&
            Contains("“accent” cannot be \"orange\"") && Contains("“hue_shift” cannot be 3, so 1 is used") &&
            Contains("did you mean “title”? [unknown-key]") && Contains("“Quit” cannot be 1") &&
            Contains("did you mean “maps/hall.grid.json”?"));
    CHECK_THAT(problemsWith("game.json", R"({"levels": [], "palette": "gone.gpl"})"),
               Contains("gone.gpl: there is no"));
    CHECK_THAT(problemsWith("game.json", "{\n<<<<<<< HEAD\n"), Contains("game.json:2: the file has merge conflict"));
    Progress progress;
    CHECK_THAT(errorOf(firstError(checkLevelFile(folder / hall, progress))), Contains("merge conflict"));
}

TEST_CASE_METHOD(Checking, "Faults in definitions and sprites are named, and once") {
    CHECK_THAT(problemsWith("sprites/imp.sprite.json", R"({"facing": 8, "animations": {"idle": {"fps": "4"}}})"),
               Contains("sprites/imp.sprite.json: The key “facing”") && Contains("“fps” cannot be \"4\""));
    CHECK_THAT(problemsWith("textures/moss.motion.json", R"({"frame": 2})"), Contains("The key “frame”"));
    CHECK_THAT(problemsWith("entities/ogre.json", R"({"role": "enemy", "attacks": [{"damgae": 3}]})"),
               Contains("did you mean “damage”"));
    CHECK_THAT(problemsWith("entities/bow.json", R"({"role": "weapon", "name": "弓"})"), Contains("U+5F13"));
    CHECK_THAT(problemsWith("entities/imp.json", R"({"role": "enemy", "armour": 3, "health": "9"})"),
               Contains("entities/imp.json: The key “armour” is not known") && Contains("“health” cannot be \"9\""));
    Progress progress;
    const auto isOfHealth = [](const Finding& one) { return one.asError().text().find("health") != std::string::npos; };
    CHECK(std::ranges::count_if(checkProject(folder, progress), isOfHealth) == 1);
}

TEST_CASE_METHOD(Checking, "Names that differ only in case are an error", "[linux]") {
    CHECK(problemsWith("textures/wall.txt", "a").empty());
    CHECK_THAT(problemsWith("textures/Wall.txt", "b"),
               Contains("textures/wall.txt: Its name differs from textures/Wall"));
    CHECK_THAT(problemsWith("Maps/other.txt", "c"), Contains("maps: Its name differs from Maps only in case"));
    Progress progress;
    CHECK_THAT(errorOf(firstError(checkProject(folder, progress))), Contains("only in case"));
}

TEST_CASE("Text that the font lacks is named in a project's own entity types too") {
    const auto warnings = missingCharacters(roomWith("", R"({"type": "goblin", "at": [1, 0], "message": "猫"})"));
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0].text(), Contains("U+732B"));
}

TEST_CASE("A repeated key in an archive, which nobody can mend, reads as it always did") {
    ArchiveWriter writer;
    must(writer.addGroup({{"entities/imp.json", R"({"health": 1, "health": 2})"}}, Progress()));
    AssetStore assets(must(Archive::open(writer.finish())));
    CHECK((*must(assets.data("entities/imp.json")))["health"] == 2);
}
