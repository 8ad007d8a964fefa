#include "engine/kinds/tank/editor/text/WaveWriter.h"
#include "engine/kinds/tank/game/Arrivals.h"
#include "engine/play/Runner.h"
#include "io/level/LevelFile.h"
#include "tests/engine/kinds/tank/Maps.h"

namespace diorama::tank {
namespace {

using Keys = std::vector<std::string>;

Match fight(const std::string& tags, const std::string& objects = {}, const StartConditions& start = {}) {
    Match match(fieldWith(objects, "Tags:\n" + tags), false, start);
    match.game.cheats.invulnerable = true;
    return match;
}

Level withWaves(const Level& level, Value::List waves) {
    return edited(level, [&](Level& changed) { changed.settings.set("Wave", std::move(waves)); });
}

Outcome botPlays(const Level& level) {
    Runner runner(std::make_unique<TankGame>(level, test::stockAssets(), StartConditions()), {});
    runner.setCheats({.invulnerable = true});
    return playThrough(runner, *tankEditor().createBot()).outcome;
}

} // namespace

TEST_CASE("Waves come in order, from their point, after what they wait for") {
    Match match = fight("Wave 2 scout at \"far west\"\nWave 1 heavy after clear wait 3\nWave 1 sniper after "
                        "alarm\nRule when every 900: set alarm 1\n",
                        "Point -38 0 38 0 0 0 0 EnemySpawn name=\"Far West\"\n");
    CHECK(tanksToCome(match.battle()) == 4);
    match.hold({}, 1);
    CHECK(match.battle().units.back().position.x == Fixed::fromInt(-38));
    match.hold({}, 600);
    CHECK(match.tanks() == Keys{"scout", "scout"});
    match.destroyEnemies();
    match.hold({}, 170);
    CHECK(match.tanks().empty());
    match.hold({}, 60);
    CHECK(match.tanks() == Keys{"heavy"});
    match.destroyEnemies();
    match.hold({}, 600);
    CHECK((match.tanks().empty() && match.game.outcome() == Outcome::Unfinished));
    match.game.setCounter("alarm", 1);
    match.hold({}, 60);
    CHECK(match.tanks() == Keys{"sniper"});
    match.destroyEnemies();
    CHECK(match.game.outcome() == Outcome::Won);
}

TEST_CASE("The tank that a wave names leaves its bonus") {
    Match match = fight("Wave 3 grunt with shovel on 2\nWave 1 grunt after clear\n");
    match.hold({}, 400);
    REQUIRE(match.tanks().size() == 3);
    const FixedVec2 place = match.battle().units[3].position;
    match.destroyEnemies();
    REQUIRE(match.battle().bonuses.size() == 1);
    CHECK((match.battle().bonuses[0].type->key == "shovel" && match.battle().bonuses[0].position == place));
}

TEST_CASE("alive counts just those of a type that are in play or to come") {
    const std::string waves = GENERATE("", "Wave 9 any\nWave 3 heavy as guards\n");
    Match match =
        fight(waves + "TargetTankCount 12\nRule when start: set foretold alive(heavy); set named alive(guards)\n"
                      "Rule when heavy died: add met 1\nRule once alive(heavy) == 0: set last met\n");
    while (match.game.outcome() == Outcome::Unfinished && match.battle().tick < 9000) {
        match.hold({}, 60);
        match.destroyEnemies();
    }
    CHECK(match.battle().destroyed == 12);
    CHECK((match.counter("met") > 0 && match.counter("met") < 12));
    CHECK(match.counter("foretold") == match.counter("met"));
    CHECK(match.counter("last") == match.counter("met"));
    CHECK(match.counter("named") == (waves.empty() ? 0 : 3));
}

TEST_CASE("Editing waves touches only their lines") {
    const Level level =
        mapOf("Tags:\r\n\twave  2  Grunt after 5 # first\r\n\tWave x\r\n\tWave 1 heavy with star # last\r\n");
    Value::List waves = level.settings["Wave"].list();
    REQUIRE(waves == Value::List{Properties{{"count", 2}, {"type", "grunt"}, {"wait", 5}},
                                 Properties{{"type", "heavy"}, {"bonus", "star"}}});
    CHECK(writeLevel(withWaves(level, {waves[1], waves[0]})) ==
          "Tags:\r\n\tWave 1 heavy with star # last\r\n\tWave x\r\n\twave  2  Grunt after 5 # first\r\n");
    CHECK(writeLevel(withWaves(level, {waves[0], Properties{{"type", "scout"}, {"clear", true}}})) ==
          "Tags:\r\n\twave  2  Grunt after 5 # first\r\n\tWave x\r\n\tWave 1 scout after clear # last\r\n");
}

TEST_CASE("Any list of waves that is set is the list that the text then has") {
    const std::vector<Properties::Entry> parts{{"count", 7},     {"type", "heavy"},     {"at", "a \"b\" #"},
                                               {"clear", true},  {"after", "clear"},    {"after", "12"},
                                               {"wait", 0.25},   {"bonus", "any"},      {"carrier", 2},
                                               {"name", "with"}, {"difficulties", "34"}};
    Random random{1};
    Level level = mapOf("Objects:\n");
    for (int round = 0; round < 200; ++round) {
        Value::List waves(random.below(4));
        for (Value& wave : waves) {
            std::vector<Properties::Entry> fields;
            std::ranges::copy_if(parts, std::back_inserter(fields), [&](const auto&) { return random.below(3) == 0; });
            wave = Properties(fields);
        }
        level = withWaves(level, waves);
        REQUIRE(level.settings["Wave"].list() == waves);
        REQUIRE((mapOf(writeLevel(level)).settings == level.settings));
    }
}

TEST_CASE("A wave follows its point to a new name, and its words are completed and checked") {
    const Level base = fieldWith(named(point("EnemySpawn", 9, 9), "north"), "Tags:\nWave 2 grunt at north\n");
    const Level renamed = edited(base, [](Level& changed) {
        Entity spawn = entityAt(changed, 9, 9);
        spawn.properties.set("name", "Hill");
        changed.entities.put(spawn);
    });
    CHECK_THAT(writeLevel(renamed), Catch::Contains("Wave 2 grunt at hill\n"));
    CHECK(tankEditor().syntax()->completions(base, 1, 17, test::stockAssets()) == Keys{"north"});
    CHECK_THAT(tankEditor().syntax()->completions(base, 1, 8, test::stockAssets()),
               Catch::VectorContains<std::string>("juggernaut"));

    const Level slips = fieldWith("", "Tags:\nWave 1 hevy with shovle at south\n");
    const std::vector<Problem> unknown = problemsOf(slips, "unknown-type");
    REQUIRE(unknown.size() == 2);
    CHECK_THAT(writeLevel(edited(slips, unknown[0].fix)), Catch::Contains("Wave 1 heavy with"));
    CHECK_THAT(unknown[1].message.text(), Catch::Contains("“shovel”?"));
    CHECK(problemsOf(slips, "unknown-name").size() == 1);
}

TEST_CASE("A level never waits for a tank that cannot be fought") {
    const std::string caged = cage(-20, 20) + named(point("EnemySpawn", -20, 20), "cage");
    SECTION("none comes from a spawn that is walled in") {
        Match match = fight("TargetTankCount 6\n", caged);
        for (int round = 0; round < 900 && match.game.outcome() == Outcome::Unfinished; ++round) {
            match.hold({}, 7);
            CHECK_FALSE(match.battle().isOccupied(Box::around(Navigator::pointOf({-20, 20}), tankHalf)));
            match.destroyEnemies();
        }
        CHECK(match.game.outcome() == Outcome::Won);
    }
    SECTION("one that is put there is brought out") {
        const Level level =
            GENERATE_COPY(fieldWith(caged, "Tags:\nWave 2 grunt at cage\n"),
                          fieldWith(cage(-20, 20) + tankLine("heavy", -20, 20), "Tags:\nWave 1 grunt\n"));
        CHECK(botPlays(level) == Outcome::Won);
    }
    SECTION("but not from behind a gate that may open, nor from across water") {
        Match gated = fight("Wave 1 grunt at cage\nRule when every 900: open bars\n",
                            named(cage(-20, 20), "bars") + named(point("EnemySpawn", -20, 20), "cage"));
        gated.hold({}, 900);
        CHECK(gated.battle().units.back().position.x < Fixed::fromInt(-18));
        Match across = fight("Wave 1 heavy at bank\n", wall("water", -39, 39, -25) + wall("water", -39, 39, -27) +
                                                           named(point("Marker", 20, -34), "bank"));
        across.hold({}, 900);
        CHECK(across.battle().units.back().position.y < Fixed::fromInt(-27));
    }
}

TEST_CASE("check tells what is proved from what the bot merely cannot do") {
    const auto verdictOn = [](const std::string& tags, const std::string& objects = {}) {
        const Level level = fieldWith(objects, "Tags:\n" + tags);
        return problemsOf(level, "unfinishable").size() * 10 + problemsOf(level, "unproven").size();
    };
    const std::string goal = cage(20, 20) + point("Goal", 20, 20);
    CHECK(verdictOn("Wave 1 grunt after alarm\n") == 10);
    CHECK(verdictOn("TaskScript RulesTask\n") == 10);
    CHECK(verdictOn("TaskScript VersusTask\n", cage(20, 20) + point("SecondStart", 20, 20)) == 10);
    CHECK(verdictOn("TaskScript ReachGoalTask\n", goal) == 10);
    CHECK(verdictOn("TaskScript ReachGoalTask\n", goal + "Bonus -9 0 9 0 0 0 cannon\n") == 0);
    CHECK(verdictOn("TaskScript ReachGoalTask\n", cage(20, 20) + point("Goal", 20, 20) + device("teleport", 20, 20) +
                                                      device("teleport", -10, 0)) == 0);
    CHECK(verdictOn("TaskScript ReachGoalTask\nRule when lives == 99: open bars\n",
                    named(cage(20, 20), "bars") + point("Goal", 20, 20)) == 1);
    CHECK(verdictOn("Rule when every 1: lose\n") == 1);
    CHECK(verdictOn("TargetTankCount 900\nRule when start: set x 1\n") == 0);
}

} // namespace diorama::tank
