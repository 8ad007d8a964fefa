#include "engine/core/Json.h"
#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/game/Shooting.h"
#include "io/project/AssetStore.h"
#include "io/project/editor/ProjectFolder.h"
#include "tests/engine/kinds/tank/Maps.h"

namespace diorama::tank {
namespace {

using enum Action;
using test::must;

bool isClear(const Match& match, int x, int z) {
    return match.battle().obstacles.coverIn(Box::around(Navigator::pointOf({x, z}), shotHalf)) ==
           Obstacles::Cover::None;
}

/// The stock, and files of a test's own.
struct OwnTypes {
    void define(const std::string& key, std::string_view json) const {
        std::filesystem::create_directories(folder / "tanks");
        must(writeFile(folder / ("tanks/" + key + ".json"), json));
    }
    std::unique_ptr<AssetStore> assets() const {
        return std::make_unique<AssetStore>(assetFilesFor(folder / "level.map"));
    }

    test::TemporaryFolder folder;
};

} // namespace

TEST_CASE("The stock files of the first release's types say what is built in") {
    for (const Value& entry : builtInDefinitions()) {
        Properties file = must(test::stockAssets().data("tanks/" + entry.at(0).text() + ".json"))->object();
        file.take("version");
        CHECK(toJson(file) == toJson(entry.at(1)));
    }
    CHECK(Definitions(test::stockAssets()).errors().empty());
}

TEST_CASE("No stock block reaches into the cells beside its own") {
    const Definitions types(test::stockAssets());
    for (const BlockType& type : types.blocks()) {
        const Bounds bounds = must(test::stockAssets().mesh("mesh/" + type.look.mesh))->bounds();
        INFO(type.key);
        CHECK((type.block != Block::Solid || std::max(bounds.size().x, bounds.size().z) <= blockSize));
    }
}

TEST_CASE_METHOD(OwnTypes, "A project changes a type and adds its own, also in a running game") {
    define(
        "raider",
        R"({"role": "tank", "health": 200, "speed": 0, "barrels": 0, "score": 77, "drops": [{"type": "coin"}], "rules": ["when died: add wrecks 1"]})");
    define("coin", R"({"role": "bonus", "score": 3, "gives": {"gold": 5}})");
    const Level level = fieldWith(tankLine("raider", 0, 12) + tankLine("grunt", 20, 0));
    const auto before = assets();
    TankGame game(level, *before, {});
    game.cheats.frozenEnemies = true;
    Events events;
    for (int tick = 0; tick < 200; ++tick) {
        game.tick(TankGame::inputFor({tick > 80 ? std::optional(Heading::North) : std::nullopt, true, true}), events);
    }
    CHECK((game.counters()["gold"] == Value(5) && game.counters()["wrecks"] == Value(1) &&
           game.counters()["score"] == Value(80)));

    define("grunt", R"({"role": "tank", "health": 900})");
    before->reload();
    game.adopt(level, *before);
    CHECK(game.battle().units.back().health == 900);
}

TEST_CASE_METHOD(OwnTypes, "A faulty definition is named, and the level still plays") {
    const auto [key, json, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"odd", R"({"role": "enemy"})", "role"},
        {"star", R"({"role": "tank"})", "already"},
        {"tough", R"({"role": "block", "material": "brick.mtl"})", "“brick”"},
        {"torn", "{", ""},
    }));
    define(key, json);
    const auto own = assets();
    const std::vector<Error> errors = tankKind().loadAssets(fieldWith(""), *own);
    REQUIRE(errors.size() == 1);
    CHECK(errors[0].file == "tanks/" + key + ".json");
    CHECK_THAT(errors[0].cause.text(), Catch::Contains(cause));
    CHECK(TankGame(fieldWith(""), *own, {}).battle().player().isAlive());
}

TEST_CASE("A turret turns and fires but stays, and the mission does not wait for it") {
    Match match(fieldWith(tankLine("turret", 14, 0), "Tags:\nWave 1 grunt wait 60\n"), false);
    match.hold({}, 150);
    CHECK(match.battle().player().health == 100);
    CHECK((match.battle().units[2].position == Navigator::pointOf({14, 0}) && match.battle().enemiesInPlay() == 0));
}

TEST_CASE("A barrel sets off its neighbours, and a mine takes the tank that touches it") {
    Match match(fieldWith(device("barrel", 0, 11) + device("barrel", 4, 11) + device("barrel", 8, 11) +
                          device("barrel", 20, 11) + block("brick", 11, 11) + block("steel", 8, 13) +
                          tankLine("heavy", 8, 6) + device("mine", -9, 0)));
    match.hold({Fire}, 1);
    match.hold({}, 60);
    CHECK((isClear(match, 8, 11) && isClear(match, 11, 11) && !isClear(match, 20, 11) && !isClear(match, 8, 13)));
    CHECK((match.counter("score") == 400 && match.counter("health") == 200));
    match.hold({Left, Fire}, 60);
    CHECK(match.counter("lives") == 2);
}

TEST_CASE("A conveyor carries a tank, and teleports of one name lead to each other") {
    Match carried(fieldWith(device("conveyor", 0, 0, 90) + device("conveyor", 2, 0, 90)));
    carried.hold({}, 120);
    CHECK((carried.x() == Approx(3.25).margin(0.1) && carried.z() == 0));

    Match match(fieldWith(named(device("teleport", 0, 6) + device("teleport", 20, -20), "a") +
                          device("teleport", -20, 0) + device("teleport", -20, 20)));
    while (match.x() == 0 && match.z() < 10) {
        match.hold({Forward}, 1);
    }
    match.hold({}, 120);
    CHECK((match.x() == 20 && match.z() == -20));
    match.hold({Forward}, 30);
    match.hold({Back}, 35);
    CHECK(match.x() == 0);
}

TEST_CASE("A shovel mends the base's walls and makes them steel for a while") {
    Match match(mapOf("Objects:\n" + point("PlayerStart", 0, 0) + point("Base", 0, 14) + point("EnemySpawn", 30, 30) +
                      block("brick", 0, 11) + "Bonus 6 0 0 0 0 0 shovel\n"));
    match.hold({Fire}, 30);
    REQUIRE(isClear(match, 0, 11));
    match.stage().bonuses[0].position = {};
    match.hold({Fire}, 19 * ticksPerSecond);
    CHECK_FALSE(isClear(match, 0, 11));
    CHECK(must(Match(mapOf("")).game.restored(match.game.save()))->outcome() == Outcome::Unfinished);
    match.hold({Fire}, 2 * ticksPerSecond);
    CHECK(isClear(match, 0, 11));
}

TEST_CASE("A cannon breaks steel, but not a gate") {
    for (const bool isGate : {false, true}) {
        Match match(fieldWith((isGate ? device("gate", 0, 9) : block("steel", 0, 9)) + "Bonus 0 0 0 0 0 0 cannon\n"));
        match.hold({}, 1);
        match.hold({Fire}, 60);
        CHECK(isClear(match, 0, 9) == !isGate);
    }
}

TEST_CASE("The boss needs a wider gap than a tank, and changes its gun as it is hurt") {
    Match match(fieldWith(tankLine("juggernaut", 0, 24) + wall("steel", -39, -3, 13) + wall("steel", 3, 39, 13),
                          "Tags:\nWave 1 grunt wait 999\n"),
                false);
    match.game.cheats.invulnerable = true;
    match.hold({}, 900);
    Unit& boss = match.stage().units[2];
    CHECK(boss.position.y > Fixed::fromInt(17));
    const auto volley = [&](int damage) {
        hurt(match.stage(), boss, damage, match.events);
        match.stage().shots.clear();
        boss.ticksToReload = 0;
        boss.yaw = yawOf(boss.heading);
        fire(match.stage(), boss, match.events);
        return match.battle().shots.size();
    };
    CHECK(volley(1) == 2);
    CHECK(volley(2500) == 3);
    CHECK(volley(2500) == 8);
}

TEST_CASE("A bridge spans water until a rule opens it, and a trigger area of many tiles is entered once") {
    const std::string river =
        wall("water", -39, 39, 9) + named(device("bridge", -1, 9) + device("bridge", 1, 9), "span") +
        named(device("area", 1, 13) + device("area", -1, 13) + device("area", 1, 15) + device("area", 1, 17), "zone");
    Match match(
        fieldWith(river, "Tags:\nRule when zone entered: add in 1; open span\nRule when zone left: add out 1\n"));
    match.hold({Forward}, 150);
    CHECK((match.counter("in") == 1 && match.counter("out") == 1));
    match.hold({Back}, 200);
    CHECK(match.z() > 11);
}

TEST_CASE("move sends a tank to a place, and one with no gun waits for brick to be cleared") {
    Match match(
        fieldWith(tankLine("truck", 10, 0) + wall("brick", -39, 39, 9) + named(point("Marker", 10, 20), "depot"),
                  "Tags:\nRule when start: move truck at depot\nRule when truck arrived: win\n"));
    match.hold({}, 900);
    REQUIRE(match.game.outcome() == Outcome::Unfinished);
    match.hold({Fire}, 1);
    match.hold({}, 30);
    match.hold({Left}, 60);
    match.hold({}, 1200);
    CHECK(match.game.outcome() == Outcome::Won);
}

TEST_CASE("Placing, moving and deleting a tank shows in a running game") {
    const Level level = fieldWith("");
    Match match(level);
    const Level placed = edited(level, [](Level& changed) {
        changed.entities.put({newEntityId(), "Tank", {10, 0, 10}, {{"type", "turret"}}});
    });
    match.game.adopt(placed, test::stockAssets());
    CHECK(match.tanks() == std::vector<std::string>{"turret"});
    match.game.adopt(edited(placed,
                            [](Level& changed) {
                                Entity turret = entityAt(changed, 10, 10);
                                turret.position.x = 20;
                                changed.entities.put(turret);
                            }),
                     test::stockAssets());
    CHECK(match.battle().units.back().position == Navigator::pointOf({20, 10}));
    match.game.adopt(level, test::stockAssets());
    CHECK(match.tanks().empty());
}

} // namespace diorama::tank
