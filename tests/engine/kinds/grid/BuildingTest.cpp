#include "engine/kinds/grid/editor/tools/BuildingTools.h"
#include "tests/engine/kinds/grid/Desk.h"

namespace diorama::grid {
namespace {

Level hall() {
    return drawn({"#########", "#@......#", "#.......#", "#......X#", "#########"});
}

std::vector<int> floorsOfRow(const Desk& desk, int y) {
    const Terrain terrain(desk.level());
    std::vector<int> floors;
    for (int x = 1; x < 8; ++x) {
        floors.push_back(terrain.floorAt(desk.cell({x, y})));
    }
    return floors;
}

bool botWins(const Level& level) {
    return withCode(problemsOf(level), "unfinishable") == nullptr && withCode(problemsOf(level), "unproven") == nullptr;
}

TEST_CASE("stairs join two heights in one drag, with room for the head, and undo as one step") {
    Level level = hall();
    setCell(level, "floor_height", {7, 3}, heightValue(10));
    setCell(level, "ceiling_height", {7, 3}, heightValue(18));
    Desk desk(level);
    CHECK_FALSE(botWins(desk.level()));
    desk.drag("stairs", {2, 3}, {7, 3});
    CHECK(floorsOfRow(desk, 3) == std::vector{0, 0, 2, 4, 6, 8, 10});
    CHECK(botWins(desk.level()));
    desk.document.undo();
    CHECK(floorsOfRow(desk, 3) == std::vector{0, 0, 0, 0, 0, 0, 10});

    desk.drag("stairs", {5, 1}, {2, 2}, {{"step", -1}});
    CHECK(floorsOfRow(desk, 1) == std::vector{0, -3, -2, -1, 0, 0, 0});
    CHECK(floorsOfRow(desk, 2) == floorsOfRow(desk, 1));
}

TEST_CASE("a room has its own heights, and leaves a taller neighbour's wall as it is") {
    Desk desk(drawn(std::vector<std::string>(5, ".........")));
    desk.drag("room", {0, 0}, {4, 4}, {{"height", 24}, {"sky", true}});
    desk.drag("room", {4, 0}, {8, 4}, {{"floor_at", -2}, {"height", 12}});
    const Terrain terrain(desk.level());
    CHECK_FALSE(terrain.isRoofed(desk.cell({2, 2})));
    CHECK(terrain.ceilingAt(desk.cell({4, 2})) == 24);
    CHECK(terrain.floorAt(desk.cell({6, 2})) == -2);
    CHECK(terrain.ceilingAt(desk.cell({6, 2})) == 10);
}

TEST_CASE("a thin wall runs along the nearest edge, replaces one on the other side, and is erased again") {
    Desk desk(hall());
    const auto near = [&](glm::ivec2 place, float east) {
        Pointer pointer = desk.over(place);
        pointer.hit.point.x += east;
        return pointer;
    };
    desk.drag("thin_wall", near({3, 1}, 0.4F), desk.over({4, 3}));
    CHECK(Terrain(desk.level()).hasThinWall(desk.cell({3, 2}), 0));
    CHECK(Terrain(desk.level()).transparencyOf(desk.cell({3, 2})) == Transparency::Bars);
    CHECK_FALSE(botWins(desk.level()));

    Pointer erasing = near({4, 2}, -0.4F);
    erasing.secondary = true;
    desk.drag("thin_wall", erasing, erasing);
    CHECK(desk.texture("thin_wall", {3, 2}).empty());
    CHECK(desk.level().layer("flags")[desk.cell({3, 2})] == 0);
    CHECK(botWins(desk.level()));
}

TEST_CASE("the wheel moves one floor or the whole selection, never past the ceiling, and not when it is locked") {
    Desk desk(hall());
    const auto turn = [&](int notches, const Locks& locked = {}) {
        Hit hit = desk.over({2, 2}).hit;
        hit.heightLayer = "floor_height";
        desk.document.edit({},
                           [&](Level& level) { raiseByWheel(level, desk.document.selection(), hit, notches, locked); });
    };
    turn(3);
    CHECK(floorsOfRow(desk, 2) == std::vector{0, 3, 0, 0, 0, 0, 0});
    desk.document.select({Region({{desk.cell({2, 2}), 3}})});
    turn(7);
    CHECK(floorsOfRow(desk, 2) == std::vector{0, 8, 7, 7, 0, 0, 0});
    turn(-1, {"floor_height"});
    CHECK(floorsOfRow(desk, 2) == std::vector{0, 8, 7, 7, 0, 0, 0});
}

TEST_CASE("a door in a tall wall gets a lintel, and stands on the higher floor") {
    Level level = drawn({"#######", "#@.#.X#", "#######"});
    setFloors(level, {"", " 22 44"});
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        level.layer("ceiling").set(cell, 0);
    }
    Desk desk(level);
    desk.brush.entityType = "door";
    desk.drag("place", {3, 1}, {3, 1});
    const Terrain terrain(desk.level());
    CHECK(terrain.isRoofed(desk.cell({3, 1})));
    CHECK(terrain.floorAt(desk.cell({3, 1})) == 4);
    CHECK(terrain.ceilingAt(desk.cell({3, 1})) == 12);
    CHECK(botWins(desk.level()));
}

TEST_CASE("a map that starts solid has just room enough to be won") {
    const Level level = gridEditor().createLevel({{"width", 24}, {"height", 24}, {"solid", true}}, test::stockAssets());
    int open = 0;
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        open += level.layer("walls")[cell] == 0 ? 1 : 0;
    }
    CHECK(open < 24);
    CHECK(problemsOf(level).empty());
}

} // namespace
} // namespace diorama::grid
