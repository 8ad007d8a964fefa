#include "engine/core/Json.h"
#include "engine/kinds/grid/editor/tools/PlanTransform.h"
#include "tests/engine/kinds/grid/Desk.h"

namespace diorama::grid {
namespace {

Level twoRooms() {
    Level level = drawn({"##S######", "#@..#..X#", "#.r.R.t.#", "#...#...#", "#########", ".........", "........."});
    link(level, {2, 0}, {4, 2});
    link(level, {6, 2}, {4, 2});
    return level;
}

const Entity& only(const Level& level, std::string_view type) {
    const auto isIt = [&](const Entity& entity) { return entity.type == type; };
    REQUIRE(std::count_if(level.entities.begin(), level.entities.end(), isIt) == 1);
    return *std::find_if(level.entities.begin(), level.entities.end(), isIt);
}

} // namespace

TEST_CASE("a level built with the tools alone passes its checks") {
    Desk desk(gridSchema().emptyLevel("grid", std::make_shared<SquareGrid>(12, 6)));
    desk.brush.lastAssets = {{"walls", pipes}};
    desk.drag("room", {0, 0}, {5, 5}, {{"light", 9}});
    desk.drag("room", {11, 5}, {5, 0}, {{"sky", true}});
    CHECK(desk.texture("walls", {5, 3}) == pipes);
    CHECK(desk.texture("walls", {4, 3}).empty());
    CHECK(desk.light({2, 2}) == 9);
    CHECK((!desk.texture("ceiling", {2, 2}).empty() && desk.texture("ceiling", {8, 2}).empty()));
    const auto place = [&](const char* type, glm::ivec2 at, Properties properties = {}) {
        desk.brush.entityType = type;
        desk.brush.entityProperties = std::move(properties);
        desk.drag("place", at, at);
    };
    place("player_start", {2, 2});
    place("exit", {9, 2});
    place("door", {5, 2}, {{"remote", true}});
    place("switch", {2, 1});
    CHECK(desk.texture("walls", {5, 2}).empty());
    CHECK_FALSE(Terrain(desk.level()).doorRunsAcross(desk.cell({5, 2})));
    CHECK(only(desk.level(), "switch").properties["side"].text() == "south");
    CHECK(withCode(problemsOf(desk.level()), "unfinishable") != nullptr);
    desk.drag("link", {2, 0}, {5, 2});
    CHECK(problemsOf(desk.level()).empty());
    desk.drag("link", {2, 0}, {5, 2});
    CHECK(only(desk.level(), "switch").properties["targets"].list().empty());
}

TEST_CASE("a room is laid only in the selected cells") {
    Desk desk(drawn(std::vector<std::string>(5, "........")));
    desk.drag("select", {0, 0}, {3, 4});
    desk.drag("room", {1, 1}, {6, 3}, {{"light", 9}});
    CHECK((!desk.texture("walls", {3, 1}).empty() && desk.texture("walls", {3, 2}).empty() && desk.light({3, 2}) == 9));
    CHECK((desk.texture("walls", {4, 1}).empty() && desk.light({4, 2}) != 9));
}

TEST_CASE("a trigger covers the cells that it was dragged over") {
    for (const glm::ivec2 end : {glm::ivec2(1, 1), glm::ivec2(4, 2), glm::ivec2(7, 4)}) {
        Desk desk(drawn(std::vector<std::string>(5, "........")));
        desk.brush.entityType = "trigger";
        desk.drag("place", {4, 2}, end);
        CHECK(World(desk.level(), test::stockAssets()).entity(0).area ==
              Area{glm::min(end, {4, 2}), glm::max(end, {4, 2})});
        CHECK(desk.document.selection().entities == std::set{only(desk.level(), "trigger").id});
    }
}

TEST_CASE("a fill stops at walls and doors unless told not to, and flags combine") {
    Desk desk(twoRooms());
    desk.brush.layer = "floor";
    const bool stops = GENERATE(true, false);
    desk.drag("fill", {1, 3}, {1, 3}, {{"stop_at_walls", stops}});
    CHECK(desk.texture("floor", {3, 1}) == pipes);
    CHECK((desk.texture("floor", {5, 2}) == pipes) != stops);
    for (const CellValue bit : {flag::secret, flag::flicker}) {
        desk.brush = {"flags", bit};
        desk.drag("brush", {1, 3}, {3, 3});
    }
    CHECK(desk.level().layer("flags")[desk.cell({2, 3})] == (flag::secret | flag::flicker));
}

TEST_CASE("in first person a fill spreads over the layer that is pointed at, whichever the palette shows") {
    Desk desk(twoRooms());
    Pointer floor = desk.over({2, 3});
    floor.hit.layer = "floor";
    desk.drag("brush", floor, floor);
    desk.brush.asset = "textures/floor_lava.png";
    desk.drag("fill", floor, floor);
    CHECK(desk.texture("floor", {2, 3}) == desk.brush.asset);
    CHECK(desk.texture("floor", {2, 2}) != desk.brush.asset);
}

TEST_CASE("in first person a texture goes where it is pointed, and light where the wall is seen from") {
    Desk desk(twoRooms());
    Pointer wall = desk.over({4, 3});
    wall.hit.before = desk.cell({3, 3});
    wall.hit.layer = "walls";
    wall.hit.faceLayer = "face_west";
    Pointer floor = desk.over({2, 3});
    floor.hit.layer = "floor";
    desk.drag("brush", wall, wall, {{"one_face", true}});
    CHECK((desk.texture("face_west", {4, 3}) == pipes && desk.texture("walls", {4, 3}) != pipes));
    desk.drag("brush", wall, floor);
    CHECK((desk.texture("face_west", {4, 3}).empty() && desk.texture("walls", {4, 3}) == pipes));
    desk.drag("brush", floor, floor);
    CHECK((desk.texture("walls", {2, 3}).empty() && desk.texture("floor", {2, 3}) == pipes));
    desk.brush = {"light", 3};
    desk.drag("brush", wall, wall);
    CHECK((desk.light({3, 3}) == 3 && desk.light({4, 3}) != 3));
}

TEST_CASE("a gradient grades one room, and the light brushes fall off") {
    Desk desk(twoRooms());
    desk.drag("gradient", {1, 1}, {3, 1}, {{"from", 30}, {"to", 10}});
    CHECK(std::array{desk.light({1, 3}), desk.light({2, 3}), desk.light({3, 3}), desk.light({5, 3})} ==
          std::array{30, 20, 10, 24});
    desk.drag("darken", {6, 5}, {6, 5}, {{"strength", 12}});
    CHECK(desk.light({6, 5}) == 12);
    CHECK((desk.light({8, 5}) > 12 && desk.light({8, 5}) < 24));
}

TEST_CASE("a pasted piece keeps its locks, textures and links, in another level too") {
    Desk desk(twoRooms());
    desk.drag("select", {0, 0}, {4, 2});
    const std::string text = gridEditor().copy(desk.level(), desk.document.selection());
    Level other = gridSchema().emptyLevel("grid", std::make_shared<SquareGrid>(20, 20));
    other.layer("walls").valueFor(pipes);
    other.entities.put({1, "player_start", {1.5, 0, 1.5}, {}});
    const Selection pasted =
        test::must(gridEditor().paste(other, text, gridOf(other).cell(12, 11), test::stockAssets()));
    CHECK(pasted.cells == gridOf(other).span(gridOf(other).cell(10, 10), gridOf(other).cell(14, 12)));
    CHECK(other.layer("walls").nameOf(other.layer("walls")[gridOf(other).cell(10, 10)]) == "textures/sandstone.png");
    const Entity& door = only(other, "door");
    CHECK(door.properties["colour"].text() == "red");
    CHECK(door.position == glm::dvec3(14.5, 0, 12.5));
    CHECK(door.id != only(desk.level(), "door").id);
    CHECK(only(other, "switch").properties["targets"] == Value(Value::List{idText(door.id)}));
    CHECK(only(other, "player_start").id == 1);

    Random random{3};
    for (int trial = 0; trial < 300; ++trial) {
        std::string spoilt = text;
        const int place = random.below(static_cast<int>(text.size()));
        spoilt[place] = "0919-e\"[ "[random.below(9)];
        Level target = other;
        if (!gridEditor().paste(target, spoilt, noCell, test::stockAssets())) {
            REQUIRE(target == other);
        }
    }
}

TEST_CASE("a pasted group's rules work within the copy, and on what is the player's") {
    Level level = drawn({"S.d...", "......"});
    setAt(level, {0, 0}, "rules",
          Value::List{"once used if gold > 0 and health > 9: add levers 1; add gold -1; add health 5",
                      "when levers > 0: open gate"});
    setAt(level, {2, 0}, "name", "gate");
    const std::string text = gridEditor().copy(level, {{}, {idAt(level, {0, 0}), idAt(level, {2, 0})}});
    for (const std::string number : {"2", "3"}) {
        for (const EntityId id :
             test::must(gridEditor().paste(level, text, gridOf(level).cell(4, 1), test::stockAssets())).entities) {
            const Entity& copy = *level.entities.find(id);
            if (copy.type == "door") {
                CHECK(copy.properties["name"].text() == "gate" + number);
            } else {
                CHECK(copy.properties["rules"].at(0).text() ==
                      "once used if gold > 0 and health > 9: add levers" + number + " 1; add gold -1; add health 5");
                CHECK(copy.properties["rules"].at(1).text() == "when levers" + number + " > 0: open gate" + number);
            }
        }
    }
}

TEST_CASE("a patrol is drawn point by point, and goes along with its walker") {
    Desk desk(drawn({"......", ".1..#.", "......", "......"}));
    const auto path = [&] { return toJson(only(desk.level(), "scarab").properties["path"]); };
    const auto points = [](const char* json) { return toJson(test::must(parseJson(json))); };
    for (const glm::ivec2 click : {glm::ivec2(3, 3), {1, 1}, {3, 1}, {4, 1}, {2, 2}, {0, 0}}) {
        desk.drag("patrol", click, click);
    }
    desk.drag("patrol", {2, 2}, {3, 2});
    Pointer erasing = desk.over({0, 0});
    erasing.secondary = true;
    desk.drag("patrol", erasing, erasing);
    CHECK(path() == points("[[3.5, 1.5], [3.5, 2.5]]"));
    desk.drag("select", {1, 1}, {2, 2});
    CHECK(path() == points("[[4.5, 2.5], [4.5, 3.5]]"));
    test::must(desk.run("flip_across"));
    CHECK(path() == points("[[0.5, 2.5], [0.5, 3.5]]"));
    Level other = drawn({"......", "......", "......"});
    test::must(
        gridEditor().paste(other, gridEditor().copy(desk.level(), desk.document.selection()), 3, test::stockAssets()));
    CHECK(toJson(only(other, "scarab").properties["path"]) == points("[[1.5, 0.5], [1.5, 1.5]]"));
}

TEST_CASE("the project's own doors, switches and plates are placed as those that are built in") {
    const TestAssets assets({{"entities/hatch.json", R"({"version": 1, "role": "door"})"},
                             {"entities/lever.json", R"({"version": 1, "role": "switch"})"},
                             {"entities/slab.json", R"({"version": 1, "role": "plate"})"}});
    Desk desk(drawn({"#####", "#...#", "#...#", "#####"}));
    desk.schema = gridEditor().schemaFor(*assets.store);
    const auto place = [&](const char* type, glm::ivec2 from, glm::ivec2 to) {
        desk.brush.entityType = type;
        desk.drag("place", from, to);
    };
    place("hatch", {4, 1}, {4, 1});
    place("lever", {2, 1}, {2, 1});
    place("slab", {1, 2}, {3, 2});
    CHECK(desk.texture("walls", {4, 1}).empty());
    CHECK(only(desk.level(), "lever").properties["side"].text() == "south");
    CHECK(only(desk.level(), "slab").properties["width"].integer() == 3);
}

TEST_CASE("turning a selection turns its faces, facings and trigger areas") {
    Level level = twoRooms();
    level.layer("face_south").set(2, level.layer("face_south").valueFor(pipes));
    setAt(level, {2, 0}, "side", "south");
    setAt(level, {6, 2}, "width", 2);
    Desk desk(level);
    desk.drag("select", {0, 0}, {4, 4});
    test::must(desk.run("rotate_right"));
    CHECK(desk.texture("face_west", {4, 2}) == pipes);
    CHECK(only(desk.level(), "switch").properties["side"].text() == "west");
    CHECK(only(desk.level(), "player_start").properties["angle"].number() == 90);
    CHECK(only(desk.level(), "player_start").position == glm::dvec3(3.5, 0, 1.5));
    test::must(desk.run("flip_down"));
    CHECK(only(desk.level(), "player_start").properties["angle"].number() == 270);

    desk.drag("select", {8, 6}, {0, 0});
    CHECK_THAT(test::errorOf(desk.run("rotate_left")), Catch::Contains("would not fit"));
    test::must(desk.run("flip_across"));
    const World world(desk.level(), test::stockAssets());
    CHECK(world.entity(world.entities().first(Role::Trigger)).area == Area{{1, 2}, {2, 2}});
}

TEST_CASE("dragging a selection moves every layer that is not locked, and stops at the map's edge") {
    Desk desk(twoRooms());
    desk.drag("select", {0, 0}, {2, 2});
    desk.brush.locked = {"floor"};
    desk.drag("select", {0, 0}, {8, 4});
    CHECK(desk.texture("walls", {0, 0}).empty());
    CHECK_FALSE(desk.texture("floor", {0, 0}).empty());
    CHECK_FALSE(desk.texture("walls", {6, 6}).empty());
    CHECK(only(desk.level(), "key").position == glm::dvec3(8.5, 0, 6.5));
}

TEST_CASE("a texture that only a door has is offered for replacing") {
    Level level = twoRooms();
    setAt(level, {4, 2}, "texture", pipes);
    const std::vector<PropertySpec> options = commandNamed("replace_texture").options(level);
    CHECK(std::ranges::count(options.front().choices, pipes, &Choice::key) == 1);
}

TEST_CASE("a map resizes from any side, and a texture is replaced everywhere") {
    Desk desk(twoRooms());
    test::must(desk.run("resize", {{"left", 3}, {"right", -2}, {"top", -1}}));
    CHECK(wholeOf(gridOf(desk.level())).size() == glm::ivec2(10, 6));
    CHECK(only(desk.level(), "door").position == glm::dvec3(7.5, 0, 1.5));
    CHECK(desk.level().entities.size() == 4);
    CHECK_FALSE(desk.run("resize", {{"left", -6}, {"right", -6}}));
    test::must(desk.run("replace_texture", {{"from", "textures/sandstone.png"}, {"to", pipes}}));
    CHECK(namesInUse(desk.level().layer("walls")) == std::vector<std::string_view>{pipes});
}

TEST_CASE("the palette paints no wall as a door that would not open") {
    const std::vector<Swatch> walls = gridEditor().palette(test::stockAssets()).front().swatches;
    CHECK(std::ranges::count(walls, "textures/door_frame.png", &Swatch::asset) == 1);
    CHECK(std::ranges::count(walls, "textures/door_red.png", &Swatch::asset) == 0);
}

} // namespace diorama::grid
