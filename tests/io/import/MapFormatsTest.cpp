#include "engine/kinds/KindEditor.h"
#include "engine/kinds/tank/text/MapLine.h"
#include "io/import/image/QtImages.h"
#include "io/import/maps/TextGrid.h"
#include "io/level/LevelFile.h"
#include "tests/io/import/Workshop.h"

#include <QStringEncoder>

namespace diorama::test {
namespace {

using Catch::Contains;

/// A row of "#" and "." for each of a level's.
std::string wallsOf(const Level& level) {
    std::string rows;
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        rows += std::string(level.layer("walls")[cell] != 0 ? "#" : ".") +
                ((cell + 1) % level.surface->rowLength() == 0 ? "/" : "");
    }
    return rows;
}

TEST_CASE_METHOD(Workshop, "A map reads the same however it is typed") {
    const std::string text =
        GENERATE(as<std::string>(), "11111\n10001\n10201\n11111\n",
                 "\xEF\xBB\xBF"
                 "11111\r\n10001\r\n10201\r\n11111",
                 "11111\r10001\r10201\r11111\r", "Level one\nwidth 5\n\n11111\n10001\n10201\n11111\n\nThe end\n",
                 "5 4\n1 1 1 1 1\n1 0 0 0 1\n1 0 2 0 1\n1 1 1 1 1\n", "#####\n#...#\n#.#.#\n#####\n",
                 "#####\n#   #\n# # #\n#####\n", "█████\n█···█\n█·█·█\n█████\n", "wwwww\nwaaaw\nwawaw\nwwwww\n",
                 "1,1,1,1,1,\n1,0,0,0,1,\n1,0,12,0,1,\n1,1,1,1,1\n", "sep=;\n1;1;1;1;1\n1;;;;1\n1;;2;;1\n1;1;1;1;1\n",
                 "1\t1\t1\t1\t1\n1\t0\t0\t0\t1\n1\t0\t2\t0\t1\n1\t1\t1\t1\t1\n",
                 "0,0,0,0,0\n0,-1,-1,-1,0\n0,-1,3,-1,0\n0,0,0,0,0\n",
                 "#include <a.h>\nint f(int a, int b, int c);\nint map[4][5] = { // rows\n{1,1,1,1,1},\n{1,0,0,0,1}, "
                 "/* a */\n{1,0,2,0,1},\n{1,1,1,1,1}};\n",
                 "// 5x4\nlet map = [1,1,1,1,1,1,0,0,0,1,1,0,2,0,1,1,1,1,1,1];",
                 "char* m[] = {\"11111\", \"10001\", \"10201\", \"11111\"};",
                 "const char* m =\n  \"11111\"\n  \"10001\"\n  \"10201\"\n  \"11111\";\n",
                 "MAP = \"\"\"\n#####\n#...#\n#.#.#\n#####\n\"\"\"\nprint(MAP)\n",
                 "const map = `\n#####\n#...#\n#.#.#\n#####`;\nrun(map);\n",
                 "int main() {\n m += L\"#####\";\n m += L\"#...#\";\n m += L\"#.#.#\";\n m += L\"#####\";\n}\n",
                 "char m[] = \"00022\"\\\n \"1   0\"\\\n \"1 1 0\"\\\n \"00000\"; // the map\n",
                 "{1,1,1,1,1},\n{1,0,0,0,1},\n{1,0,2,0,1},\n{1,1,1,1,1}\n};\n",
                 "[1,1,1,1,1],\n[1,0,0,0,1],\n[1,0,2,0,1],\n[1,1,1,1,1],\n",
                 "m = [[1,1,1,\n1,1], [1,0,0,\n0,1], [1,0,2,\n0,1], [1,1,1,\n1,1]]\n",
                 "local m = {\n{1,1,1,1,1}, --top\n{1,0,0,0,1},\n{1,0,2,0,1},\n{1,1,1,1,1}\n}\n",
                 "1,1,1,1,1\n1,0,0,0,1\n1,0,-1,0,1\n1,1,1,1,1\n",
                 "```csv\n1,1,1,1,1\n1,0,0,0,1\n1,0,2,0,1\n1,1,1,1,1\n```\n", "#####  \n#...# \n#.#.#\t\n#####\n",
                 R"({"name": "a", "cells": [[1,1,1,1,1],[1,0,0,0,1],[1,0,2,0,1],[1,1,1,1,1]]})");
    CAPTURE(text);
    CHECK(wallsOf(importLevel(put("map", text))) == "#####/#...#/#.#.#/#####/");
}

TEST_CASE_METHOD(Workshop, "A map in UTF-16, or in a picture of any colours and size, reads the same") {
    const QByteArray wide =
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString("11111\n10001\n11111\n"));
    CHECK(wallsOf(importLevel(put("wide.txt", wide.toStdString()))) == "#####/#...#/#####/");
    for (const int scale : {1, 8}) {
        Image picture(5, 3, Colour::rgb(scale == 1 ? 0xFFFFFF : 0));
        paste(picture, Image(3, 1, Colour::rgb(0x808080)), 1, 1);
        const ImportPlan made = import(put("plan.png", resized(picture, 5 * scale, 3 * scale)), "grid");
        CHECK(wallsOf(must(loadLevel(project() / made.path))) == "#####/#...#/#####/");
    }
}

TEST_CASE_METHOD(Workshop, "What is no map is refused, with the cause") {
    CHECK_THAT(errorOf(plan(put("README", "This is a game.\nIt has many levels,\nand some are hard.\n"))),
               Contains("does not know"));
    CHECK_THAT(errorOf(plan(put("short.csv", "1,1,1\n1,0,1\n"))), Contains("at least three rows"));
    const std::string row = std::string(5000, '1') + "\n";
    CHECK_THAT(errorOf(plan(put("wide.txt", row + row + row), "grid")), Contains("4096"));
    CHECK(must(importTypesFor(put("picture.txt", Image(2, 2)))).front()->id == "texture");
    CHECK(must(importTypesFor(put("colours.txt", "; Paint.NET\nFF102030\nFFA0B0C0\nFF405060\n"))).front()->id ==
          "palette");
    CHECK(must(importTypesFor(put("six.txt", "111111\n100001\n111111\n"))).front()->id == "grid");
    CHECK(must(importTypesFor(source("six.txt"), "tank")).front()->id == "tank");
}

TEST_CASE_METHOD(Workshop, "A legend is guessed, says so, is corrected and is saved") {
    const Path file = put("keep.txt", "#######\n#P.D.g#\n#######\n");
    const ImportPlan guessed = must(plan(file));
    CHECK(warnsOf(guessed, "guesses"));
    CHECK(guessed.keyAt({0.8F, 0.5F})->name == "g");
    CHECK(std::ranges::find(guessed.mapping, "g", [](const MappingRow& row) { return row.key.name; })->meaning ==
          "marker");

    TiledMapping mapping;
    mapping.correct({TiledMapping::Section::Legend, "g"}, "ogre");
    const Level level = importLevel(file, {.mapping = mapping});
    CHECK(entitiesOf(level, "ogre").at(0).position.x == 5.5);
    CHECK(entitiesOf(level, "door").at(0).position.x == 3.5);
    CHECK(entitiesOf(level, "exit").at(0).position.x == 4.5);
    CHECK(data("imports/keep.mapping.json")["legend"]["g"] == "ogre");
    CHECK(importLevel(file) == level);
}

TEST_CASE_METHOD(Workshop, "Rows that a blank line cuts off and the keys of broken JSON are named, and a size is not") {
    CHECK(warnsOf(must(plan(put("a.txt", "#####\n#...#\n#...#\n\n#.P.#\n#####\n"))), "#.P.#"));
    CHECK(warnsOf(must(plan(put("b.txt", "11111\n10001\n10001\n\n10201\n11111\n"))), "10201"));
    CHECK(
        warnsOf(must(plan(put("d.json", R"({"map": [[1,1,1],[1,0,1],[1,1,1]], "bots": 3,})"))), "not read: \"bots\""));
    CHECK_FALSE(warnsOf(must(plan(put("c.txt", "5 3\n// a note\n11111\n10001\n11111\n"))), "not read"));
}

TEST_CASE_METHOD(Workshop, "A start that is put in goes between the walls, and not on the larger ground round them") {
    const Level level =
        importLevel(put("tower.txt", "      ###\n      # #\n      # #\n####### #\n#       #\n#########\n"));
    CHECK(entitiesOf(level, "player_start").at(0).position == glm::dvec3(1.5, 0, 4.5));
}

TEST_CASE_METHOD(Workshop, "A guessed texture has no holes, and is not another scene's plain colour") {
    import(put("maze.cub", must(readFile(sourceFolder() / "tests/formats/foreign/maze.cub"))));
    put("bars.png", Image(4, 4));
    import(source("bars.png"));
    const Level level = importLevel(put("many.txt", "11121\n10003\n11411\n"));
    CHECK_THAT(level.layer("floor").names()[0], !Contains("plain"));
    CHECK(std::ranges::count(level.layer("walls").names(), "textures/bars.png") == 0);
}

TEST_CASE_METHOD(Workshop, "A .cub scene brings its start, its colours and its textures") {
    put("north.xpm", "/* XPM */\nstatic char *a[] = {\n\"1 1 1 1\",\n\"r c #FF0000\",\n\"r\"};\n");
    const Level level = importLevel(put("maze.cub", must(readFile(sourceFolder() / "tests/formats/foreign/maze.cub"))));
    CHECK(wallsOf(level) == "..#####/###..#./#....#./######./");
    CHECK(level.layer("floor")[0] == 0);
    CHECK(entitiesOf(level, "player_start").at(0).properties["angle"] == 270);
    CHECK(image(level.layer("walls").names()[0]).at(0, 0) == Colour::rgb(0xFF0000));
    CHECK(image(level.layer("ceiling").names()[0]).at(0, 0) == Colour{0, 50, 255});
}

TEST_CASE_METHOD(Workshop, "An LDtk project's levels come with their doors, keys and links") {
    const ImportPlan made = import(sourceFolder() / "tests/formats/foreign/house.ldtk");
    CHECK(data("game.json")["levels"] == Value::List{"maps/house-Cellar.grid.json", "maps/house-Attic.grid.json"});
    const Level level = must(loadLevel(project() / made.path));
    CHECK(countFilled(level.layer("walls")) == 18);
    const std::vector<Entity> doors = entitiesOf(level, "door");
    REQUIRE(doors.size() == 4);
    CHECK(doors[3].properties["colour"] == entitiesOf(level, "key").at(0).properties["colour"]);
    CHECK(entitiesOf(level, "trigger").at(0).properties["targets"].list().size() == 4);
    CHECK(entitiesOf(level, "exit").at(0).position == glm::dvec3(4.5, 0, 3.5));
}

TEST_CASE_METHOD(Workshop, "A stage's quarters, base and enemies come into a tank level") {
    const Path file =
        put("one.json", R"({"map": ["X X X X", "B3 T8 R F", "X S E X"], "bots": ["3*basic", "2*armor"]})");
    const Level level = must(loadLevel(project() / import(file, "tank").path));
    std::map<std::string, std::vector<glm::dvec3>> places;
    for (const Entity& entity : level.entities) {
        places[entity.properties["role"].textOr(entity.properties["material"].text())].push_back(entity.position);
    }
    CHECK(places["brick.mtl"] == std::vector<glm::dvec3>{{-7, 1, 1}, {-5, 1, 1}});
    CHECK(places["steel.mtl"] == std::vector<glm::dvec3>{{-1, 1, -1}});
    CHECK((places["water.mtl"].size() == 4 && places["bush.mtl"].size() == 4 && places["ice.mtl"].size() == 4));
    CHECK(places["Base"] == std::vector<glm::dvec3>{{2, 0, -4}});
    CHECK_THAT(writeLevel(level), Contains("Wave 3 grunt\n    Wave 2 heavy\n"));
}

TEST_CASE_METHOD(Workshop, "A stage is known with ice in its corners, and its list of bots is no map") {
    std::string icy;
    for (int row = 0; row < 13; ++row) {
        icy += "------.------\n";
    }
    CHECK(must(importTypesFor(put("icy", icy))).front()->id == "tank");
    const Path file =
        put("two.json", R"({"map": ["X X X X", "B3 X X X", "X X E X"], "bots": ["2*basic", "10*fast", "8*armor"]})");
    CHECK_THAT(read(import(file, "tank").path), Contains("Wave 10 scout"));
}

TEST_CASE_METHOD(Workshop, "Nothing lifeless becomes an enemy") {
    const Level level =
        importLevel(put("yard.tmx", R"(<map width="9" height="9" tilewidth="1" tileheight="1"><objectgroup>
        <object id="1" name="guard rail"/><object id="2" name="dead_soldier"/><object id="3" name="boss" width="6" height="6"/>
        <object id="4" name="guard" visible="0"/><object id="5" name="rat statue"/></objectgroup>
        <objectgroup name="enemies"><object id="6"><polyline points="0,0 1,1"/></object><object id="7" name="waypoint"/></objectgroup>
        <objectgroup name="npc"><object id="8" name="shopkeeper"/></objectgroup></map>)"));
    CHECK(entitiesOf(level, "marker").size() == 8);
}

TEST_CASE_METHOD(Workshop, "Tiled's layers bring heights, and rules come a line each") {
    const ImportPlan made = import(put("steps.tmx", R"(<map width="3" height="1" tilewidth="1" tileheight="1">
        <properties><property name="rules">when start: say "a"
when start: say "b"</property></properties><tileset firstgid="1" name="h">
        <tile id="0"><properties><property name="height" type="int" value="-3"/></properties></tile>
        <tile id="1"><properties><property name="height" value="20"/></properties></tile></tileset>
        <layer name="floor_height"><data encoding="csv">1,0,3</data></layer><layer name="ceiling_height"><data encoding="csv">0,2,0</data></layer></map>)"));
    const Level level = must(loadLevel(project() / made.path));
    const auto heights = [&](const char* name) {
        const int lowest = kindOf(level).schema().layer(name)->lowest;
        return std::array{level.layer(name)[0] + lowest, level.layer(name)[1] + lowest, level.layer(name)[2] + lowest};
    };
    CHECK(heights("floor_height") == std::array{-3, 0, 0});
    CHECK(heights("ceiling_height") == std::array{8, 20, 8});
    CHECK(warnsOf(made, "out of range: h:2"));
    CHECK(level.settings["rules"].list().size() == 2);
}

} // namespace

} // namespace diorama::test
