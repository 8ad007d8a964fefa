#include "engine/kinds/grid/game/combat/Weapons.h"
#include "engine/kinds/grid/game/movement/Sight.h"
#include "engine/kinds/grid/view/Automap.h"
#include "engine/kinds/grid/view/Billboards.h"
#include "engine/play/Runner.h"
#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {
namespace {

constexpr int second = ticksPerSecond;

/// One row between walls, with its floors.
Level lane(const std::string& row, const std::string& floors) {
    const std::string wall(row.size(), '#');
    Level level = drawn({wall, row, wall});
    setFloors(level, {"", floors});
    return level;
}

int columnAfterWalking(const Level& level, int ticks = 4 * second) {
    Play play(level);
    play.hold({Action::Forward}, ticks);
    return play.place().x;
}

double floorAt(const Play& play, int x, int y = 1) {
    const World& world = play.game.state().world;
    return floorOf(world, world.terrain().cell({x, y})).toDouble() * wallHeight;
}

bool botWins(const Level& level) {
    Runner runner(std::make_unique<GridGame>(level, test::stockAssets(), StartConditions()), {});
    return playThrough(runner, *gridEditor().createBot()).outcome == Outcome::Won;
}

TEST_CASE("a walker steps up three eighths, drops any distance, and needs six of headroom") {
    CHECK(columnAfterWalking(lane("#@....#", " 0369c")) == 5);
    CHECK(columnAfterWalking(lane("#@....#", " 03777")) == 2);
    CHECK(columnAfterWalking(lane("#@....#", " uu000")) == 5);
    Level level = lane("#@....#", " 00033");
    const auto withCeilingAt = [&](int x, int height) {
        Level changed = level;
        setCell(changed, "ceiling_height", {x, 1}, heightValue(height));
        return columnAfterWalking(changed);
    };
    CHECK(withCeilingAt(2, 6) == 5);
    CHECK(withCeilingAt(2, 5) == 1);
    // Each cell is high enough, but the gap between the two is not.
    CHECK(withCeilingAt(3, 8) == 3);
    CHECK(withCeilingAt(3, 9) == 5);
}

TEST_CASE("after a drop the eye falls, the body is eased off the ledge, and there is no way back") {
    Play play(lane("#@..#", " g00"));
    Art art(test::stockAssets());
    const auto eye = [&] { return sceneOf(play.game.state(), 8, 8, art).eyeHeight; };
    while (play.place().x == 1) {
        play.hold({Action::Forward}, 1);
    }
    CHECK(eye() > 2.4F);
    play.hold({Action::Back}, 2 * second);
    CHECK(eye() == Approx(0.5).margin(0.01));
    CHECK(play.game.state().player.position.x >= Fixed::from(2.24));
    CHECK(sceneOf(play.game.state(), 8, 8, art, 1).eyeHeight < 0.15F);
}

TEST_CASE("a body moves between just those cells that the one question of passage joins") {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Random random{scramble(seed)};
        Level level = drawn({"#######", "#@....#", "#.....#", "#.....#", "#.....#", "#######"});
        roughen(level, random);
        Play play(level);
        const World& world = play.game.state().world;
        Input input{.forward = 127};
        for (int tick = 0; tick < 20 * second; ++tick) {
            input.turn = tick % 20 == 0 ? static_cast<std::int16_t>(random.between(-1500, 1500)) : input.turn;
            const World before = world;
            const glm::ivec2 from = play.place();
            play.game.tick(input, play.events);
            const glm::ivec2 to = play.place();
            const auto isJoined = [&](glm::ivec2 one, glm::ivec2 other) {
                return one == other ||
                       canPass(before, world.terrain().cell(one), world.terrain().cell(other), Mover::player());
            };
            INFO("seed " << seed << ", tick " << tick);
            REQUIRE((isJoined(from, {to.x, from.y}) && isJoined({to.x, from.y}, to)));
        }
    }
}

TEST_CASE("thin walls, bars and glass stop a walker, and each says what else it stops") {
    const CellValue flags = GENERATE(CellValue{0}, flag::bars, flag::glass);
    const std::string form = GENERATE("thin", "wall", "door");
    Level level = lane(form == "door" ? "#@.d.2#" : "#@...2#", "");
    if (form == "thin") {
        addThinWall(level, {3, 1}, 2, flags);
    } else if (form == "wall") {
        setTexture(level, "walls", {3, 1}, "bars");
        setCell(level, "flags", {3, 1}, flags);
    } else {
        setAt(level, {3, 1}, "see_through", flags == 0 ? "no" : (flags == flag::bars ? "bars" : "glass"));
    }
    Play play(level);
    INFO(form << " " << flags);
    play.hold({Action::Forward}, 4 * second);
    CHECK(play.place().x == 2);
    CHECK((play.at({5, 1}).phase != Phase::Idle) == (flags != 0));
    CHECK((play.counter("health") < 100) == (flags == flag::bars));
    play.hold({Action::Fire}, second);
    CHECK((play.at({5, 1}).damageTaken > 0) == (flags == flag::bars));
}

TEST_CASE("aim is helped up to a ledge, but not through it, and looking moves a shot that hits nothing") {
    Play seen(lane("#@....2..#", " 00000cccc"));
    seen.game.cheats.frozenEnemies = true;
    seen.hold({Action::Fire}, second);
    CHECK(seen.at({6, 1}).damageTaken > 0);

    Play hidden(lane("#@......2#", " 00ccccccc"));
    hidden.game.cheats.frozenEnemies = true;
    const FixedVec2 ahead = direction(0);
    CHECK(traceShot(hidden.game.state(), ahead).entity == nothing);
    CHECK(traceShot(hidden.game.state(), ahead).distance.toDouble() == Approx(1.5).margin(0.01));
    hidden.hold({Action::LookDown}, second);
    CHECK(traceShot(hidden.game.state(), ahead).distance.toDouble() == Approx(0.5 / 0.6).margin(0.01));

    Play flat(drawn({"####", "#@.#", "####"}));
    flat.hold({Action::LookUp}, second);
    CHECK(flat.game.state().player.pitch == Fixed());
}

TEST_CASE("a missile flies down from a ledge to its mark, and a bite does not reach up one") {
    Play below(lane("#@....3#", " 00000g"));
    below.wait(8 * second);
    CHECK(below.counter("health") < 100);
    Play above(lane("#@1..#", " 8000"));
    above.wait(8 * second);
    CHECK(above.at({2, 1}).phase == Phase::Chasing);
    CHECK(above.counter("health") == 100);
}

TEST_CASE("sight passes over a low wall under the sky, and noise does not pass where there is no gap") {
    Level level = lane("#@.#..#", " g0000");
    setCell(level, "ceiling_height", {3, 1}, heightValue(8));
    const auto sees = [&] {
        const World world(level, test::stockAssets());
        return canSee(world, world.terrain().centre(world.terrain().cell({1, 1})),
                      world.terrain().centre(world.terrain().cell({5, 1})));
    };
    CHECK_FALSE(sees());
    level.layer("flags").fill(0, level.surface->cellCount(), flag::sky);
    CHECK(sees());

    const int floor = GENERATE(39, 40);
    Level sealed = lane("#@...2#", "");
    setAt(sealed, {5, 1}, "angle", 0);
    setCell(sealed, "floor_height", {3, 1}, heightValue(floor));
    Play play(sealed);
    play.hold({Action::Fire}, 2);
    CHECK((play.at({5, 1}).phase == Phase::Idle) == (floor == 40));
}

TEST_CASE("an enemy goes round by the stairs to a player on a ledge") {
    Level level = drawn({"######", "#@..1#", "#....#", "#....#", "######"});
    setFloors(level, {"", " 9000", " 6000", " 3000"});
    setCell(level, "floor_height", {2, 1}, heightValue(0));
    Play play(level);
    play.hold({Action::TurnLeft}, 10 * second);
    CHECK(play.counter("health") < 100);
    CHECK(placeOf(play.at({4, 1}).position).x == 1);
}

TEST_CASE("water slows a walker, lowers the eye and splashes") {
    Level level = drawn({"##########", "#@.......#", "##########"});
    const int dry = columnAfterWalking(level, 2 * second);
    level.layer("flags").fill(0, 30, flag::water);
    Play play(level);
    play.hold({Action::Forward}, 2 * second);
    Art art(test::stockAssets());
    CHECK(play.place().x < dry - 1);
    CHECK(play.heard("splash"));
    CHECK(sceneOf(play.game.state(), 8, 8, art).eyeHeight < 0.4F);
}

TEST_CASE("a lift carries whoever steps on it, goes home when it is left, and comes when it is used") {
    Level level = lane("#@...#", " 00gg");
    put(level, {2, 1}, "lift", {{"floor_travel", 16}, {"seconds", 1}, {"returns", 2}});
    Play up(level);
    up.hold({Action::Forward}, 3 * second);
    CHECK(up.place().x == 4);
    up.wait(4 * second);
    CHECK(floorAt(up, 2) == 0);

    setCell(level, "floor_height", {2, 1}, heightValue(16));
    setAt(level, {2, 1}, "floor_travel", -16);
    Play called(level);
    called.use();
    CHECK(floorAt(called, 2) == 0);
    called.hold({Action::Forward}, 3 * second);
    CHECK(called.place().x == 4);
}

TEST_CASE("a lift that sinks and stays is no trap, since its rider can use it") {
    Level level = drawn({"#####", "#@..#", "#####"});
    put(level, {2, 1}, "lift", {{"floor_travel", -12}, {"returns", 0}, {"seconds", 0.1}});
    Play play(level);
    while (play.place().x < 2) {
        play.hold({Action::Forward}, 1);
    }
    play.wait(ticksPerSecond);
    const World& world = play.game.state().world;
    REQUIRE(floorUnder(world, play.game.state().player.position) == fromEighths(-12));
    play.use();
    CHECK(floorUnder(world, play.game.state().player.position) == Fixed());
}

TEST_CASE("a door that is seen through looks it") {
    Level level = drawn({"#####", "#@D.#", "#####"});
    setAt(level, {2, 1}, "see_through", "bars");
    const World world(level, test::stockAssets());
    CHECK(world.entity(world.find(idAt(level, {2, 1}))).look == "textures/bars.png");
}

TEST_CASE("rules raise stairs and lower a ceiling, which waits for whoever is under it") {
    Level level = lane("#@....#", "");
    put(level, {3, 1}, "lift",
        {{"name", "stairs"}, {"width", 3}, {"floor_travel", 9}, {"stairs", true}, {"remote", true}, {"returns", 1}});
    level.entities.put({99,
                        "lift",
                        {1.5, 0, 1.5},
                        {{"name", "slab"}, {"floor_travel", 0}, {"ceiling_travel", -40}, {"remote", true}}});
    level.settings.set("rules", Value::List{"when start: open stairs; open slab; wait 8; close stairs"});
    Play play(level);
    play.wait(5 * second);
    CHECK(std::array{floorAt(play, 2), floorAt(play, 3), floorAt(play, 4)} == std::array{3.0, 6.0, 9.0});
    const World& world = play.game.state().world;
    CHECK(ceilingOf(world, world.terrain().cell({1, 1})).toDouble() == Approx(0.78).margin(0.04));
    play.wait(6 * second);
    CHECK(floorAt(play, 4) == 0);
    play.hold({Action::Forward}, 2 * second);
    CHECK(ceilingOf(world, world.terrain().cell({1, 1})) == Fixed());
}

TEST_CASE("a placed sound is heard within its reach, muffled behind a wall, until a rule stops it") {
    Level level = drawn({"###########", "#@..#.....#", "###########"});
    put(level, {3, 1}, "sound", {{"name", "near"}, {"sound", "sounds/hum.sound.json"}, {"reach", 5}, {"volume", 100}});
    put(level, {5, 1}, "sound", {{"sound", "sounds/water.sound.json"}, {"reach", 5}, {"volume", 100}});
    put(level, {9, 1}, "sound", {{"sound", "sounds/rain.sound.json"}, {"reach", 5}});
    level.settings.set("rules", Value::List{"when start: wait 1; close near"});
    Play play(level);
    const std::vector<Soundscape::Source> sources = play.game.soundscape().sources;
    REQUIRE(sources.size() == 2);
    CHECK((sources[0].volume == 1 && sources[1].volume < 0.5F));
    play.wait(2 * second);
    CHECK(play.game.soundscape().sources.size() == 1);
}

TEST_CASE("the checks and the bot know ledges, drops and lifts") {
    const auto codesOf = [](const Level& level) {
        std::string codes;
        for (const Problem& problem : problemsOf(level)) {
            codes += problem.code;
        }
        return codes;
    };
    CHECK(codesOf(lane("#@..X#", " 0044")) == "unfinishable");
    CHECK(codesOf(lane("#@..X#", " gg00")).empty());
    Level level = lane("#@...X#", " 00ggg");
    put(level, {2, 1}, "lift", {{"floor_travel", 16}});
    CHECK(codesOf(level).empty());
    CHECK(botWins(level));
    setAt(level, {2, 1}, "remote", true);
    CHECK(codesOf(level) == "unfinishable");
    setAt(level, {2, 1}, "rules", Value::List{"when entered: wait 1; open self"});
    CHECK(codesOf(level).empty());

    Level high = lane("#@...X#", " 0gggg");
    put(high, {2, 1}, "lift", {{"floor_travel", -16}});
    CHECK(codesOf(high).empty());
    CHECK(botWins(high));
}

TEST_CASE("a drop that strands the player is warned of, unless there is a way out") {
    Level level = drawn({"#######", "#@...X#", "#..####", "#######"});
    setFloors(level, {"", " 88888", " 00"});
    const std::vector<Problem> problems = problemsOf(level);
    REQUIRE(problems.size() == 1);
    CHECK(std::pair(problems[0].code, gridOf(level).place(problems[0].cell).y) ==
          std::pair(std::string("stranded"), 2));
    CHECK(botWins(level));
    put(level, {1, 2}, "lift");
    CHECK(problemsOf(level).empty());

    const Level keyed = lane("#r@..RX#", " 880000");
    CHECK_THAT(problemsOf(keyed).at(0).message.text(), Catch::Contains("without the red key"));
    CHECK(botWins(keyed));
    CHECK(problemsOf(lane("#@.r.RX#", " 880000")).empty());
}

TEST_CASE("the automap does not show what lies on top of a high ledge") {
    const Play play(lane("#@....#", " 00ggg"));
    Automap map;
    map.survey(play.game.state());
    CHECK((map.hasSeen(7 + 3) && !map.hasSeen(7 + 4)));
}

TEST_CASE("a project's own type may have the name of a lift, a decal or a sound") {
    const TestAssets assets(std::map<std::string, std::string>{
        {"entities/lift.json", R"({"role": "prop", "sprite": "sprites/urn.sprite.json"})"}});
    const Definitions definitions(*assets.store);
    CHECK(definitions.errors().empty());
    CHECK(definitions["lift"].role == Role::Prop);
    CHECK(std::ranges::count(definitions.schema().entityTypes, "lift", &EntityType::key) == 1);
}

} // namespace

} // namespace diorama::grid
