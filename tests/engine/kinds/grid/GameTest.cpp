#include "engine/kinds/grid/GridKind.h"
#include "engine/play/Runner.h"
#include "io/files/Files.h"
#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {
namespace {

constexpr int second = ticksPerSecond;

Play corridor(const std::string& row, const std::function<void(Level&)>& change = {}) {
    const std::string wall(row.size(), '#');
    Level level = drawn({wall, row, wall});
    if (change) {
        change(level);
    }
    return Play(level);
}

} // namespace

TEST_CASE("the player slides along walls, and wins at the exit") {
    Level level = drawn({"#######", "#@...X#", "#######"});
    setAt(level, {1, 1}, "angle", 40);
    Play play(level);
    play.hold({Action::Forward}, 3 * second);
    CHECK(play.game.outcome() == Outcome::Won);
    CHECK(play.game.state().player.position.y <= Fixed::from(1.75));
}

TEST_CASE("a door opens when used, closes again, and a locked one needs its key") {
    Play play = corridor("#@D.R.#");
    play.hold({Action::Forward}, second);
    CHECK(play.place().x == 1);
    play.use();
    play.hold({Action::Forward}, 2 * second);
    play.use();
    play.hold({Action::Forward}, 6 * second);
    CHECK(play.place().x == 3);
    CHECK(play.heard("door_locked"));
    CHECK(play.at({2, 1}).open == Fixed());

    Play keyed = corridor("#@rRX#");
    keyed.hold({Action::Forward}, second);
    keyed.use();
    keyed.hold({Action::Forward}, second);
    CHECK(keyed.game.outcome() == Outcome::Won);
    CHECK(keyed.game.state().player.keys == 1);
}

TEST_CASE("a push wall slides up to two cells, once") {
    const auto [row, end] = GENERATE(table<std::string, int>({{"#@P....#", 4}, {"#@P.a..#", 3}, {"#@P#...#", 2}}));
    Play play = corridor(row);
    for (int push = 0; push < 2; ++push) {
        play.use();
        play.hold({Action::Forward}, 2 * second);
    }
    CHECK(play.place().x == end - 1);
}

TEST_CASE("each flag does its job") {
    Play blocked = corridor("#@=.#");
    blocked.hold({Action::Forward}, second);
    CHECK(blocked.place().x == 1);

    Play burnt = corridor("#@~#");
    burnt.hold({Action::Forward}, 10 * second);
    CHECK(burnt.game.outcome() == Outcome::Lost);

    Play nosy = corridor("#@??.?#");
    nosy.hold({Action::Forward}, 2 * second);
    CHECK(nosy.game.state().tally.secrets == 2);
    CHECK(nosy.game.state().world.terrain().secrets().size() == 2);

    Play warded = corridor("#@.-..1#");
    warded.wait(5 * second);
    CHECK(placeOf(warded.at({6, 1}).position).x == 4);
    CHECK(warded.game.state().player.health == Player::fullHealth);
}

TEST_CASE("secret cells that join round a corner are one secret, and those that touch across the map's edge are two") {
    CHECK(Terrain(drawn({"?.?.?", "???.?", "....?", "?...."})).secrets().size() == 3);
}

TEST_CASE("a switch opens a door, moves a wall, turns a lamp off, springs an ambush and shows a message") {
    Level level = drawn({"########", "#@S*.1.#", "#d#M...#", "########"});
    setAt(level, {5, 1}, "waits", true);
    setAt(level, {3, 2}, "distance", 2);
    setAt(level, {2, 1}, "message", "100% <b>%1");
    for (const glm::ivec2 target : {glm::ivec2(3, 1), {5, 1}, {1, 2}, {3, 2}}) {
        link(level, {2, 1}, target);
    }
    Play play(level);
    const World& world = play.game.state().world;
    CHECK(play.at({5, 1}).phase == Phase::Waiting);
    play.use();
    CHECK(play.game.state().currentNotice().text() == "100% <b>%1");
    CHECK(play.at({5, 1}).phase == Phase::Chasing);
    CHECK(world.terrain().isWall(world.terrain().cell({5, 2})));
    play.use();
    play.wait(6 * second);
    CHECK(play.at({1, 2}).phase == Phase::Open);
    CHECK_FALSE(world.isLit(world.entities().find(idAt(level, {3, 1}))));
}

TEST_CASE("teleports and trigger areas move the player, and a loop of them ends") {
    Play play = corridor("#@T#T.#", [](Level& level) {
        link(level, {2, 1}, {4, 1});
        link(level, {4, 1}, {2, 1});
    });
    play.hold({Action::Forward}, 2 * second);
    CHECK(play.place().x == 5);

    Play looped = corridor("#@tT#", [](Level& level) {
        setAt(level, {2, 1}, "width", 2);
        setAt(level, {2, 1}, "repeats", true);
        link(level, {2, 1}, {3, 1});
    });
    looped.hold({Action::Forward}, second);
    CHECK(looped.heard("teleport"));
}

TEST_CASE("each enemy sees the player, closes in and kills") {
    const char enemy = GENERATE('1', '2', '3');
    Play play = corridor(std::string("#@......") + enemy + "#");
    play.wait(60 * second);
    CHECK(play.game.outcome() == Outcome::Lost);
}

TEST_CASE("an enemy hears a shot round corners, unless deaf, and opens a door to come") {
    Level level = drawn({"#######", "#@....#", "#D###.#", "#1....#", "#######"});
    const bool deaf = GENERATE(false, true);
    setAt(level, {1, 3}, "deaf", deaf);
    Play play(level);
    play.wait(second);
    CHECK(play.at({1, 3}).phase == Phase::Idle);
    play.hold({Action::Fire}, 1);
    play.wait(1);
    CHECK(play.game.enemies().at(0).route.size() == (deaf ? 0 : 2));
    play.wait(3 * second);
    CHECK(play.heard("door_open") != deaf);
    CHECK((play.game.state().player.health < Player::fullHealth) != deaf);
}

TEST_CASE("an enemy flinches, dies, fires its links and drops ammunition") {
    Play play = corridor("#@..2dX#", [](Level& level) { link(level, {4, 1}, {5, 1}); });
    play.hold({Action::Fire}, 2 * second);
    CHECK(play.heard("sentinel_pain"));
    CHECK(play.game.state().tally.kills == 1);
    play.wait(second);
    const int ammo = play.game.state().player.ammo;
    play.hold({Action::Forward}, 2 * second);
    CHECK(play.game.state().player.ammo > ammo);
    CHECK(play.game.outcome() == Outcome::Won);
}

TEST_CASE("barrels block the way, set each other off, and hurt all that they can see") {
    Play play(drawn({"#########", "#@...OO1#", "#########", "#####1###", "#########"}));
    play.game.cheats.frozenEnemies = true;
    CHECK_FALSE(fits(play.game.state().world, toFixed({4.99, 0, 1.5})));
    play.hold({Action::Fire}, second / 2);
    play.wait(2 * second);
    CHECK(play.at({6, 1}).phase == Phase::Gone);
    CHECK(play.at({7, 1}).phase == Phase::Dead);
    CHECK(play.at({5, 3}).phase == Phase::Idle);
}

TEST_CASE("pickups are left until they are needed, and weapons are chosen by slot") {
    Play play = corridor("#@+s#");
    play.hold({Action::Forward}, second);
    CHECK(play.at({2, 1}).phase == Phase::Idle);
    const auto held = [&] { return play.game.state().weapons()[play.game.state().player.weapon]->key; };
    CHECK(held() == "shotgun");
    play.hold({Action::Item3}, 1);
    CHECK(held() == "shotgun");
    play.hold({Action::Item1}, 1);
    CHECK(held() == "pistol");
}

TEST_CASE("play can start at the cursor with a loadout, and with cheats") {
    Play play(drawn({"#########", "#@...1#X#", "#########"}),
              {1, glm::vec3(3.5F, 0, 1.5F), 0, {{"key_blue", true}, {"health", 7}, {"weapon_repeater", true}}});
    CHECK(play.place().x == 3);
    CHECK(play.game.state().player.keys == 4);
    CHECK(play.game.state().weapons()[play.game.state().player.weapon]->key == "repeater");
    play.game.cheats = {.invulnerable = true};
    play.wait(5 * second);
    CHECK(play.heard("scarab_attack"));
    CHECK(play.game.state().player.health == 7);
    play.game.cheats.throughWalls = true;
    play.hold({Action::Forward}, 2 * second);
    CHECK(play.game.outcome() == Outcome::Won);
}

TEST_CASE("a game goes on in an edited level") {
    Level level = drawn({"###########", "#@aP....#1#", "###########"});
    Play play(level);
    play.hold({Action::Forward}, second);
    play.use();
    const Terrain& terrain = play.game.state().world.terrain();

    SECTION("what the game did stays done, and a moved entity moves") {
        Entity scarab = *level.entities.find(idAt(level, {9, 1}));
        scarab.position.x = 7.5;
        level.entities.put(scarab);
        play.game.adopt(level, test::stockAssets());
        CHECK(play.at({2, 1}).phase == Phase::Gone);
        CHECK(placeOf(play.at({9, 1}).position).x == 7);
        CHECK((terrain.isWall(terrain.cell({5, 1})) && !terrain.isWall(terrain.cell({3, 1}))));
    }
    SECTION("a wall or a locked door put on the player does not trap them") {
        if (GENERATE(false, true)) {
            level.layer("walls").set(terrain.cell({2, 1}), 1);
        } else {
            level.entities.put({999, "door", {2.5, 0, 1.5}, {{"colour", "red"}}});
        }
        play.game.adopt(level, test::stockAssets());
        play.wait(second);
        REQUIRE(fits(play.game.state().world, play.game.state().player.position));
    }
    SECTION("the map may shrink from under the player") {
        play.game.adopt(drawn({"#"}), test::stockAssets());
        play.hold({Action::Forward, Action::Fire, Action::Use}, second);
        CHECK(play.place() == glm::ivec2(0));
    }
}

TEST_CASE("a project's own definitions play, and a faulty one is named") {
    const test::TemporaryFolder folder;
    std::filesystem::create_directories(folder / "entities");
    test::must(writeFile(folder / "entities/ghost.json",
                         R"({"role": "enemy", "damage": 1000, "speed": 8, "sprite": "sprites/none.png"})"));
    test::must(writeFile(folder / "entities/odd.json", R"({"role": "prop", "health": "lots"})"));
    AssetStore assets(std::make_shared<FolderSource>(std::vector{folder.path()}));
    Level level = drawn({"#####", "#@..#", "#####"});
    level.entities.put({99, "ghost", {3.5, 0, 1.5}, {{"angle", 180}}});
    Runner runner(gridKind().createGame(level, assets, {}), {});
    CHECK(playThrough(runner, std::vector<Input>(3 * second)).outcome == Outcome::Lost);
    CHECK(gridEditor().schemaFor(assets).entityType("ghost") != nullptr);
    std::string errors;
    for (const Error& error : gridKind().loadAssets(level, assets)) {
        errors += error.text();
    }
    CHECK_THAT(errors, Catch::Contains("entities/odd.json: “health” cannot be \"lots\"") &&
                           Catch::Contains("sprites/none.png"));
}

TEST_CASE("the case of a type's letters does not matter, in its file's name, in a level or in a loadout") {
    const test::TemporaryFolder folder;
    std::filesystem::create_directories(folder / "entities");
    test::must(writeFile(folder / "entities/Ghost.JSON", R"({"role": "enemy"})"));
    test::must(writeFile(folder / "entities/Zapper.json", R"({"role": "weapon"})"));
    AssetStore assets(std::make_shared<FolderSource>(std::vector{folder.path()}));
    Level level = drawn({"######", "#@...#", "######"});
    level.entities.put({97, "ghost", {2.5, 0, 1.5}, {}});
    level.entities.put({98, "GHOST", {3.5, 0, 1.5}, {}});
    level.entities.put({99, "Door", {4.5, 0, 1.5}, {{"colour", "red"}}});
    const GridGame game(level, assets, {.loadout = {{"weapon_Zapper", true}}});
    const EntityTable& entities = game.state().world.entities();
    CHECK(entities[entities.find(97)].role() == Role::Enemy);
    CHECK(entities[entities.find(98)].role() == Role::Enemy);
    CHECK(entities[entities.find(99)].keyBit() == 1);
    CHECK(weaponKeysOf(game.state()).inHand == "zapper");
    CHECK(gridEditor().schemaFor(assets).labelOf("ghost").text() == "Ghost");
}

TEST_CASE("the question of passage names what is in the way, for each kind of mover") {
    Play play = corridor("#@DR=-I.#");
    const World& world = play.game.state().world;
    const auto barriers = [&](int column, Mover mover) {
        return barriersBetween(world, world.terrain().cell({column - 1, 1}), world.terrain().cell({column, 1}), mover);
    };
    CHECK(barriers(2, Mover::player()).door);
    CHECK_FALSE(barriers(2, Mover::enemyRoute()).any());
    CHECK(barriers(3, Mover::enemyRoute()).door);
    CHECK(barriers(3, Mover::playerRoute(2)).door);
    CHECK_FALSE(barriers(3, Mover::playerRoute(1)).any());
    CHECK(barriers(4, Mover::player()).flag);
    CHECK_FALSE(barriers(5, Mover::player()).any());
    CHECK(barriers(5, Mover::enemy()).flag);
    CHECK(barriers(6, Mover::playerRoute(0)).prop);
    CHECK(barriers(8, Mover::player()).wall);
    CHECK(barriers(9, Mover::player()).wall);
    play.use();
    CHECK_FALSE(barriers(2, Mover::player()).any());
}

TEST_CASE("the bot wins each sample level, and rewinding anywhere ends in the same state") {
    const std::vector<Level> levels = sampleLevels();
    REQUIRE(levels.size() == 3);
    for (const Level& level : levels) {
        INFO(level.settings["title"].text());
        Progress progress;
        for (const Problem& problem : checkLevel(level, test::stockAssets(), progress)) {
            FAIL_CHECK(problem.message.text());
        }
        Runner runner(gridKind().createGame(level, test::stockAssets(), {}), {});
        const RunResult result = playThrough(runner, *gridEditor().createBot());
        CHECK(result.outcome == Outcome::Won);
        const std::vector<Input> inputs = runner.replay().inputs;
        for (const int tick : {result.ticks * 2 / 3, result.ticks / 7, 0}) {
            runner.seek(tick);
            CHECK(playThrough(runner, std::span(inputs).subspan(tick)) == result);
        }
    }
}

} // namespace diorama::grid
