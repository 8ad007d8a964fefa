#include "engine/kinds/tank/editor/tools/BlockPainter.h"
#include "io/level/LevelFile.h"
#include "tests/engine/kinds/tank/Maps.h"

namespace diorama::tank {
namespace {

using Catch::Contains;
using test::must;

/// Works the tools with a pointer that looks straight down.
struct Desk {
    explicit Desk(Level level) : document(std::move(level), tankEditor().reconciler()) {}

    static Pointer at(glm::vec2 place) {
        const glm::vec3 ground(place.x, 0, place.y);
        return {{ground + glm::vec3(0, 50, 0)}, {tankSurface()->cellAt(ground), ground}};
    }

    void drag(std::string_view id, glm::vec2 from, glm::vec2 to, const Properties& options = {}) {
        const std::vector<ToolSpec> tools = tankEditor().tools();
        const ToolSpec& spec = *std::ranges::find(tools, id, &ToolSpec::id);
        brush.options = withDefaults(spec.options, options);
        const auto tool = spec.create({document, brush, tankSchema(), test::stockAssets()});
        tool->press(at(from));
        tool->move(at(to));
        tool->release(at(to));
    }

    int count(std::string_view material) const {
        return static_cast<int>(std::count_if(level().entities.begin(), level().entities.end(), [&](auto& entity) {
            return entity.properties["material"].text() == material;
        }));
    }
    const Level& level() const { return document.level(); }

    Document document;
    Brush brush{std::string(blockLayer), 0, "brick.mtl"};
};

Level fixed(const Level& level, std::string_view code) {
    const std::vector<Problem> problems = problemsOf(level, code);
    REQUIRE(problems.size() == 1);
    Level mended = edited(level, problems[0].fix);
    CHECK(problemsOf(mended, code).empty());
    return mended;
}

/// Walls around the 8 by 8 units whose middle is (20, 20).
std::string pen(std::string_view name) {
    std::string lines = wall(name, 15, 25, 15) + wall(name, 15, 25, 25);
    for (int z = 17; z < 25; z += 2) {
        lines += block(name, 15, z) + block(name, 25, z);
    }
    return lines;
}

} // namespace

TEST_CASE("painting writes one line a cell, in place of the block that was there") {
    Desk desk(fieldWith(block("steel", 3.1, 0.8)));
    desk.drag("line", {1, 1}, {7, 1});
    desk.drag("brush", {1, 1}, {7, 1});
    CHECK((desk.count("brick.mtl") == 4 && desk.count("steel.mtl") == 0));
    CHECK(desk.document.position() == 1);
    CHECK_THAT(writeLevel(desk.level()), Contains("\nStaticObject 5 1 1 0 0 0 1 crate.mdl brick.mtl 1\n"));
    desk.drag("eraser", {-1, 1}, {3, 1});
    CHECK(desk.count("brick.mtl") == 2);
    CHECK(desk.level().entities.size() == 5);
}

TEST_CASE("a painted block's line joins those of its material") {
    Desk desk(fieldWith(wall("brick", 1, 1, 1) + "# Steel\n" + wall("steel", 5, 5, 5)));
    desk.drag("brush", {9, 9}, {9, 9});
    const std::string text = writeLevel(desk.level());
    CHECK(desk.count("brick.mtl") == 2);
    CHECK(text.rfind("brick.mtl") < text.find("# Steel"));
}

TEST_CASE("a material in a folder can be painted with") {
    Desk desk(fieldWith("StaticObject 1 1 1 0 0 0 1 crate.mdl walls/marble.mtl 1\n"));
    desk.brush.asset = "walls/marble.mtl";
    desk.drag("brush", {9, 9}, {9, 9});
    CHECK(desk.count("walls/marble.mtl") == 2);
}

TEST_CASE("painting mirrors across the axes") {
    Desk desk(fieldWith(""));
    desk.drag("rectangle", {5, 9}, {7, 11}, {{"mirror", "both"}});
    CHECK(desk.count("brick.mtl") == 16);
    CHECK(entityAt(desk.level(), -7, -11).position.y == 1);
}

TEST_CASE("a fill stops at walls and at the arena's edge") {
    Desk desk(fieldWith(pen("steel")));
    desk.brush.asset = "water.mtl";
    desk.drag("fill", {19, 19}, {19, 19});
    CHECK(desk.count("water.mtl") == 16);
    desk.brush.asset = "ice.mtl";
    desk.drag("fill", {5, 5}, {5, 5});
    CHECK(desk.count("ice.mtl") == 40 * 40 - 36);
}

TEST_CASE("placing puts points on the blocks' corners, moves the one start, and stands meshes on the ground") {
    Desk desk(fieldWith(""));
    const std::vector<PalettePage> pages = tankEditor().palette(test::stockAssets());
    const auto place = [&](const Swatch& swatch, glm::vec2 at) {
        desk.brush = {.entityType = swatch.entityType, .entityProperties = swatch.entityProperties};
        desk.drag("place", at, at);
    };
    place(pages[1].swatches[0], {9, 9});
    CHECK(roleOf(entityAt(desk.level(), 10, 10)) == Role::PlayerStart);
    CHECK(desk.level().entities.size() == 3);
    place(*std::ranges::find(pages.back().swatches, "Crate", [](auto& swatch) { return swatch.label.text(); }),
          {-5, 5});
    CHECK_THAT(writeLevel(desk.level()), Contains("StaticObject -5 1 5 0 0 0 1 crate.mdl brick.mtl 1\n"));
    CHECK(pages[0].swatches[0].picture().at(32, 32).r > pages[0].swatches[2].picture().at(32, 32).r);
}

TEST_CASE("the gizmo moves along an axis and rotates, in steps") {
    Desk desk(fieldWith(wall("brick", 11, 15, 11)));
    desk.drag("select", {9, 9}, {17, 13});
    REQUIRE(desk.document.selection().entities.size() == 3);
    // A pixel is 0.05 units, so the arrows reach 4.2 from the middle, and the ring lies at 2.8.
    desk.drag("select", {17, 11}, {20.7, 15}, {{"snap", 2}});
    CHECK(entityAt(desk.level(), 19, 11).properties["ry"].isNull());
    desk.drag("select", {19, 13}, {19.1, 9}, {{"turn", 45}});
    CHECK(entityAt(desk.level(), 17, 9).properties["ry"].number() == 90);
    CHECK(desk.document.position() == 2);
}

TEST_CASE("a drag lifts an object only when it is seen from the side") {
    const float pitch = GENERATE(75.0F, 30.0F);
    Desk desk(fieldWith(wall("brick", 11, 11, 11)));
    const EntityId crate = entityAt(desk.level(), 11, 11).id;
    desk.document.select({{}, {crate}});
    const ToolSpec spec = tankEditor().tools().back();
    desk.brush.options = withDefaults(spec.options);
    const auto tool = spec.create({desk.document, desk.brush, tankSchema(), test::stockAssets()});
    const auto onUpright = [&](float height) {
        const glm::vec3 sight(0, -std::sin(glm::radians(pitch)), std::cos(glm::radians(pitch)));
        Pointer pointer = Desk::at({11, 11});
        pointer.ray = {glm::vec3(11, height, 11) - 50.0F * sight, sight};
        return pointer;
    };
    tool->press(onUpright(2.5F));
    tool->move(onUpright(5.5F));
    tool->release(onUpright(5.5F));
    CHECK(desk.level().entities.find(crate)->position.y == (pitch < 45 ? 4 : 1));
}

TEST_CASE("the clipboard holds the lines, and pasting keeps all but their place") {
    const std::string line = "  StaticObject 1.00 1 3 0 0 0 1 crate.mdl brick.mtl 1 extra # mine\n";
    Desk desk(fieldWith(line));
    const std::string copied = tankEditor().copy(desk.level(), {{}, {entityAt(desk.level(), 1, 3).id}});
    CHECK(copied == line);
    Selection pasted;
    desk.document.edit({}, [&](Level& level) {
        pasted = must(tankEditor().paste(level, copied, Desk::at({-7, 9}).hit.cell, test::stockAssets()));
    });
    CHECK(pasted.entities == std::set{entityAt(desk.level(), -7, 9).id});
    CHECK(writeLevel(desk.level())
              .ends_with(line + "  StaticObject -7.00 1 9 0 0 0 1 crate.mdl brick.mtl 1 extra # mine\n"));
    Level level = desk.level();
    const Selection ghost = must(tankEditor().paste(level, copied, noCell, test::stockAssets()));
    CHECK(level.entities.find(*ghost.entities.begin()) != nullptr);
    CHECK_FALSE(tankEditor().paste(level, "Dear Sir", noCell, test::stockAssets()).has_value());
}

TEST_CASE("a goal or a spawn must be reachable, through brick if need be") {
    const std::string race = "Tags:\nTaskScript ReachGoalTask\n";
    CHECK(problemsOf(fieldWith(pen("brick") + point("Goal", 20, 20), race)).empty());
    CHECK(problemsOf(fieldWith(pen("steel") + point("Goal", 20, 20), race + "Blocks:\nsteel 900\n")).empty());
    for (const char* name : {"steel", "water"}) {
        const std::vector<Problem> problems = problemsOf(fieldWith(point("Goal", 20, 20) + pen(name), race));
        REQUIRE(problems.size() == 1);
        CHECK((problems[0].code == "unfinishable" && problems[0].severity == Problem::Severity::Error));
        CHECK(problems[0].line == 7);
    }
    CHECK(problemsOf(fieldWith(pen("steel") + point("EnemySpawn", 20, 20)), "unreachable").size() == 1);

    const std::string alone =
        "Objects:\n" + point("PlayerStart", 0, 0) + point("Base", -8, 0) + point("EnemySpawn", 20, 20);
    CHECK(problemsOf(mapOf(alone + pen("steel")), "unfinishable").size() == 1);
    CHECK(problemsOf(mapOf(alone + pen("water")), "unfinishable").empty());
}

TEST_CASE("problems have quick fixes") {
    CHECK(fixed(fieldWith(block("brick", 9, 9) + block("brick", 9, 9)), "duplicate").entities.size() == 4);
    CHECK(entityAt(fixed(fieldWith("Point 9,5 0 9 0 0 0 0 Goal\n"), "bad-number"), 9.5, 9).type == pointClass);
    fixed(fieldWith(block("steel", 0, 0)), "blocked-start");
    fixed(fieldWith(block("steel", 37, 37)), "blocked-spawn");
    Level bare = mapOf("Objects:\n" + wall("brick", -19, 19, 19) + wall("brick", -19, 19, -19));
    for (const char* code : {"no-start", "no-base", "no-spawn"}) {
        bare = fixed(bare, code);
    }
    CHECK(problemsOf(bare).empty());
}

TEST_CASE("only the first points are searched for room, and only the first problems of a code are listed") {
    std::string objects = pen("steel") + block("steel", 20, 20);
    for (int count = 0; count < 1200; ++count) {
        objects += point("BonusSpawn", 20, 20);
    }
    const Level level = fieldWith(objects);
    CHECK(std::ranges::count(Match(level).battle().sites.bonusSpawns, true, &Site::blocked) == 1000);
    CHECK(problemsOf(level, "blocked-spawn").size() == 200);
    CHECK(problemsOf(level, "duplicate").size() == 200);
}

TEST_CASE("a missing asset is reported once, at the first field that names it") {
    Progress progress;
    const std::vector<Problem> problems =
        checkLevel(fieldWith(wall("marble", 9, 13, 9)), test::stockAssets(), progress);
    REQUIRE(problems.size() == 1);
    CHECK((problems[0].line == 5 && problems[0].column == 38));
    CHECK_THAT(problems[0].message.text(), Contains("materials/marble.mtl"));
}

TEST_CASE("painting names blocks, keeps water under a bridge, and turns a mirrored conveyor round") {
    Desk desk(fieldWith(block("water", 5, 5)));
    desk.brush.asset = "bridge.mtl";
    desk.drag("brush", {5, 5}, {5, 5}, {{"name", "span"}});
    CHECK_THAT(writeLevel(desk.level()), Contains("water.mtl") && Contains("0 game/bridge.mdl bridge.mtl 1 name=span"));
    desk.brush = {std::string(blockLayer), 1, "conveyor.mtl"};
    desk.drag("brush", {9, 9}, {9, 9}, {{"mirror", "x"}});
    CHECK((rotationOf(entityAt(desk.level(), 9, 9)).y == 90 && rotationOf(entityAt(desk.level(), -9, 9)).y == 270));
    CHECK(problemsOf(desk.level()).empty());
}

TEST_CASE("flipping mirrors a selection about its middle, and twice leaves the text as it was") {
    const Level level = fieldWith(block("brick", 3, 5) + block("steel", 9, 7) + device("conveyor", 5, 5, 90));
    const auto flipped = [](const Level& from, std::string_view id) {
        return edited(from, [&](Level& changed) {
            Selection selection;
            for (const Entity& entity : changed.entities) {
                if (entity.type == staticObjectClass) {
                    selection.entities.insert(entity.id);
                }
            }
            const std::vector<LevelCommand> commands = tankEditor().commands();
            must(std::ranges::find(commands, id, &LevelCommand::id)->run(changed, selection, {}, test::stockAssets()));
        });
    };
    const Level across = flipped(level, "flip_across");
    CHECK(entityAt(across, 9, 5).properties["material"].text() == "brick.mtl");
    CHECK(rotationOf(entityAt(across, 7, 5)).y == 270);
    CHECK(entityAt(flipped(level, "flip_down"), 9, 5).properties["material"].text() == "steel.mtl");
    CHECK(writeLevel(flipped(across, "flip_across")) == writeLevel(level));
}

TEST_CASE("two blocks in one cell get a warning, and one on top of another does not") {
    fixed(fieldWith(block("brick", 5, 5) + block("steel", 5, 5)), "overlap");
    CHECK(problemsOf(fieldWith(block("brick", 5, 5) + "StaticObject 5 3 5 0 0 0 1 crate.mdl steel.mtl 1\n")).empty());
}

TEST_CASE("a health is a tag, and overrides the section that it replaces") {
    const Level level = fieldWith("", "Blocks:\nwood 200\nsteel 300\nTags:\nHealth Wood.mtl 500\n");
    CHECK(level.settings[blocksSetting] == Value(Properties{{"wood", 500}, {"steel", 300}}));
    CHECK(problemsOf(level, "duplicate").size() == 1);
}

} // namespace diorama::tank
