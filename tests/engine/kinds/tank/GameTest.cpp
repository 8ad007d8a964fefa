#include "engine/kinds/tank/game/Shooting.h"
#include "engine/play/Runner.h"
#include "io/level/LevelFile.h"
#include "tests/engine/kinds/tank/Maps.h"

namespace diorama::tank {

using enum Action;

TEST_CASE("a tank turns before it drives, along one axis, and the newer key wins") {
    Match match(fieldWith(""));
    match.hold({Right}, 3);
    CHECK(match.x() == 0);
    match.hold({Right}, 30);
    CHECK((match.x() > 3 && match.z() == 0));
    match.hold({Right, Forward}, 10);
    const double x = match.x();
    match.hold({Right, Forward}, 30);
    CHECK((match.x() == x && match.z() > 3));
    match.hold({Forward}, 400);
    CHECK(match.z() == Approx(38.2).margin(0.1));
}

TEST_CASE("what a block does follows from its material") {
    const auto [name, stopsTanks, stopsShots, breaks] = GENERATE(table<std::string, bool, bool, bool>({
        {"brick", true, true, true},
        {"steel", true, true, false},
        {"wood", true, true, false},
        {"water", true, false, false},
        {"bush", false, false, false},
        {"ice", false, false, false},
    }));
    INFO(name);
    const Level level = fieldWith(wall(name, -9, 9, 9));
    Match driving(level);
    driving.hold({Forward}, 120);
    CHECK((driving.z() < 6.21) == stopsTanks);
    Match shooting(level);
    shooting.addEnemy("grunt", 0, 20);
    shooting.hold({Fire}, 1);
    shooting.hold({}, 60);
    CHECK((shooting.battle().destroyed == 0) == stopsShots);
    CHECK(shooting.battle().obstacles.fitsTank(Navigator::pointOf({0, 9})) == (breaks || !stopsTanks));
}

TEST_CASE("a Blocks section sets healths") {
    const auto shotsToPass = [](std::string_view name) {
        Match match(fieldWith(wall(name, -9, 9, 5), "Blocks:\n brick.mtl 0\n Steel 250\n"));
        int shots = 0;
        for (; shots < 9 && !match.battle().obstacles.fitsTank(Navigator::pointOf({0, 5})); ++shots) {
            match.hold({Fire}, 1);
            match.hold({}, 30);
        }
        return shots;
    };
    CHECK(shotsToPass("steel") == 3);
    CHECK(shotsToPass("brick") == 9);
}

TEST_CASE("a tank just fits a gap of two blocks, and slides into one that it nearly fits") {
    const auto passes = [](double left, double right) {
        Match match(fieldWith(block("steel", left - 1, 7) + block("steel", right + 1, 7) + block("steel", left - 3, 7) +
                              block("steel", right + 3, 7)));
        match.hold({Forward}, 120);
        return match.z() > 10;
    };
    CHECK(passes(-2, 2));
    CHECK(passes(-1, 3));
    CHECK_FALSE(passes(0, 4));
    CHECK_FALSE(passes(-1.5, 1.5));
}

TEST_CASE("collision follows an object's rotation") {
    const auto stopsAt = [](double degrees) {
        Match match(fieldWith(block("steel", 0, 9, degrees)));
        match.hold({Forward}, 120);
        return match.z();
    };
    CHECK(stopsAt(0) == Approx(6.2).margin(0.06));
    CHECK(stopsAt(45) == Approx(9 - std::sqrt(2) - 1.8).margin(0.06));

    // A bar along +X. A quarter turn about Y takes +X to -Z, and one about Z stands it up.
    const Bounds bar{{0, 0, -0.5F}, {10, 1, 0.5F}};
    const auto covers = [&](glm::dvec3 degrees, int x, int z) {
        return Footprint::of(bar, {}, degrees).overlaps(Box::around(Navigator::pointOf({x, z}), shotHalf));
    };
    CHECK((covers({0, 90, 0}, 0, -8) && !covers({0, 90, 0}, 0, 8)));
    CHECK((covers({0, 45, 0}, 5, -5) && !covers({0, 45, 0}, 6, -1)));
    CHECK((covers({90, 0, 90}, 0, 8) && !covers({0, 0, 90}, 8, 0)));
    CHECK(glm::distance(placement({}, {90, 0, 90}) * glm::vec4(8, 0, 0, 1), glm::vec4(0, 0, 8, 1)) < 1e-4F);
}

TEST_CASE("ice slides") {
    const auto coasts = [](const std::string& ground) {
        Match match(fieldWith(ground));
        match.hold({Right}, 60);
        const double x = match.x();
        match.hold({}, 60);
        return match.x() - x;
    };
    CHECK(coasts("") < 0.3);
    CHECK(coasts(wall("ice", -1, 21, 0)) > 2);
}

TEST_CASE("shots cancel each other") {
    Match match(fieldWith(""));
    fire(match.stage(), match.addEnemy("grunt", 0, 20), match.events);
    match.hold({Fire}, 1);
    REQUIRE(match.battle().shots.size() == 2);
    match.hold({}, 90);
    CHECK(match.battle().destroyed == 0);
    CHECK(match.battle().player().health == 200);
}

TEST_CASE("bushes hide the player until they fire") {
    Match match(fieldWith(block("bush", 0, 0)), false);
    match.addEnemy("heavy", 12, 9);
    match.hold({}, 9);
    CHECK_FALSE(match.game.enemies().front().seesPlayer);
    match.hold({Fire}, 9);
    CHECK(match.game.enemies().front().seesPlayer);
}

TEST_CASE("enemies find their way round steel and through brick to the base") {
    const Level level =
        mapOf("Objects:\n" + point("PlayerStart", 40, -10) + point("Base", 0, -10) + point("EnemySpawn", 0, 16) +
              wall("steel", -5, 41, 9) + wall("brick", -11, 41, -1) + block("bush", 40, -10));
    Match match(level, false);
    match.stage().players[0].lives = 99;
    match.hold({}, 180 * ticksPerSecond);
    CHECK(match.game.outcome() == Outcome::Lost);
    CHECK_FALSE(match.battle().base()->isAlive());
    CHECK(match.count(SoundId::BrickBreak) > 0);
}

TEST_CASE("enemies hunt the player, who comes back until the last life is lost") {
    Match match(mapOf("Tags:\nTaskScript ReachGoalTask\nObjects:\n" + point("PlayerStart", 0, 0) +
                      point("EnemySpawn", 20, 20) + point("Goal", -20, 20)),
                false);
    match.hold({}, 240 * ticksPerSecond);
    CHECK(match.game.outcome() == Outcome::Lost);
    CHECK(std::ranges::count(match.events, GameEvent::Type::PlayerDied, &GameEvent::type) == 3);
    CHECK(std::ranges::count(match.events, GameEvent::Type::PlayerHurt, &GameEvent::type) == 3);
}

TEST_CASE("the player comes back beside an enemy that stands on the start, and not beyond a wall") {
    Match match(fieldWith(wall("steel", -39, 39, 3) + wall("steel", -39, 39, -3)));
    hurt(match.stage(), match.stage().player(), match.battle().player().health, match.events);
    match.addEnemy("grunt", 0, 0);
    match.addEnemy("grunt", 4, 0);
    match.addEnemy("grunt", -4, 0);
    match.hold({}, 2 * ticksPerSecond);
    REQUIRE(match.battle().player().isAlive());
    CHECK((std::abs(match.x()) == 8 && match.z() == 0));
}

TEST_CASE("a base that the game supplies does not stop up a spawn") {
    const std::string objects = "Objects:\n" + point("PlayerStart", 0, 20) + wall("steel", -19, 19, -21);
    const FixedVec2 base = Match(mapOf(objects)).battle().base()->position;
    Match match(mapOf(objects + point("EnemySpawn", base.x.toDouble(), base.y.toDouble())), false);
    REQUIRE((match.battle().base()->position == base));
    match.hold({}, ticksPerSecond);
    CHECK(match.battle().arrivals == 1);
}

TEST_CASE("each mission is won its own way") {
    Match destroy(fieldWith("", "Tags:\nTargetTankCount 2\n"));
    destroy.addEnemy("scout", 0, 10);
    destroy.addEnemy("heavy", 0, 20);
    destroy.hold({Fire}, 200);
    CHECK(destroy.game.outcome() == Outcome::Won);
    CHECK(destroy.battle().players[0].score == 600);
    CHECK(destroy.count(SoundId::Hit) == 2);

    Match defend(fieldWith("", "Tags:\nTaskScript DefenceTask\nDefenceTime 2\n"));
    defend.hold({}, 119);
    CHECK(defend.game.outcome() == Outcome::Unfinished);
    defend.hold({}, 1);
    CHECK(defend.game.outcome() == Outcome::Won);

    Match race(fieldWith(point("Goal", 0, 20), "Tags:\nTaskScript my.ReachGoalTask\n"));
    race.hold({Forward}, 200);
    CHECK(race.game.outcome() == Outcome::Won);
    CHECK(race.z() < 20);
}

TEST_CASE("difficulty brings more and quicker enemies") {
    const auto after = [](const char* difficulty) {
        Match match(
            fieldWith(point("EnemySpawn", -38, 38), std::string("Tags:\nDifficultyMultiplier ") + difficulty + "\n"),
            false);
        match.game.cheats.invulnerable = true;
        match.hold({}, 20 * ticksPerSecond);
        const Unit grunt = Unit::at(*match.battle().types().tank("grunt"), {}, {}, noEntity);
        return glm::ivec3(match.battle().arrivals, match.battle().topSpeedOf(grunt).raw,
                          -match.battle().gunOf(grunt).reload);
    };
    CHECK(glm::all(glm::lessThan(after("0.5"), after("2"))));
}

TEST_CASE("bonuses appear at their points, and do what they show") {
    Match waiting(fieldWith(point("BonusSpawn", 10, 10)));
    waiting.hold({}, 11 * ticksPerSecond);
    REQUIRE(waiting.battle().bonuses.size() == 1);
    CHECK((waiting.battle().bonuses[0].position == Navigator::pointOf({10, 10})));

    const auto taking = [](std::string_view type) {
        Match match(fieldWith(""));
        match.addEnemy("heavy", 20, 20);
        match.stage().bonuses = {{match.battle().types().bonus(type), {}, 100}};
        match.hold({}, 1);
        return match.battle();
    };
    CHECK(taking("star").players[0].stars == 1);
    CHECK(taking("shield").player().ticksShielded > 0);
    CHECK(taking("clock").ticksFrozen > 0);
    CHECK(taking("bomb").destroyed == 1);
    CHECK(taking("life").players[0].lives == 4);
}

TEST_CASE("weather is heard") {
    Match storm(fieldWith("", "Tags:\nWeather Thunderstorm\n"));
    storm.hold({}, 14 * ticksPerSecond);
    CHECK(storm.count(SoundId::Thunder) == 2);
    CHECK(storm.game.soundscape().loops == std::vector{pathOf(SoundId::Rain)});
    CHECK(Match(fieldWith("")).game.soundscape().loops.empty());
}

TEST_CASE("cheats, and starting from the cursor") {
    Match match(fieldWith(wall("steel", -9, 21, 9)), true, {1, glm::vec3(10, 0, 9), 0, {{"lives", 7}, {"stars", 2}}});
    CHECK(match.battle().obstacles.fitsTank(match.battle().player().position));
    CHECK((match.x() == 10 && match.battle().player().heading == Heading::East));
    CHECK((match.battle().players[0].lives == 7 && match.battle().players[0].stars == 2));
    match.game.cheats = {true, true, true};
    match.hold({Back}, 90);
    CHECK(match.z() < 0);
    fire(match.stage(), match.addEnemy("grunt", 10, 5), match.events);
    match.hold({}, 60);
    CHECK(match.count(SoundId::SteelHit) == 1);
    CHECK(match.battle().player().health == 200);
    CHECK((match.battle().units.back().position == Navigator::pointOf({10, 5})));
}

TEST_CASE("a running game takes in edits") {
    const Level level = fieldWith(wall("brick", -1, 1, 9));
    Match match(level, false);
    match.hold({Fire}, 30);
    const auto move = [&](double x, double z, glm::dvec3 to) {
        match.game.adopt(edited(level,
                                [&](Level& changed) {
                                    Entity entity = entityAt(changed, x, z);
                                    entity.position = to;
                                    changed.entities.put(entity);
                                }),
                         test::stockAssets());
    };
    SECTION("moving a point moves its live self, and broken bricks stay broken") {
        move(38, 38, {20, 0, 20});
        CHECK(match.game.enemies().front().position == glm::vec3(20, 0, 20));
        CHECK(match.battle().obstacles.fitsTank(Navigator::pointOf({0, 9})));
        move(0, 0, {-6, 0, 4});
        CHECK(match.game.player().position == glm::vec3(-6, 0, 4));
    }
    SECTION("a wall on the player moves them clear") {
        move(1, 9, {0, 1, 0});
        CHECK_FALSE(match.battle().obstacles.fitsTank({}));
        CHECK(match.battle().obstacles.fitsTank(match.battle().player().position));
    }
    SECTION("everything may go") {
        match.game.adopt(mapOf(""), test::stockAssets());
        match.hold({Left}, 300);
        CHECK(match.battle().obstacles.fitsTank(match.battle().player().position));
        CHECK(match.battle().arrivals > 1);
    }
}

TEST_CASE("a run repeats after a rewind, and in a level whose lines have other ids and another order") {
    const Level level = sampleMap("fords");
    Runner runner(std::make_unique<TankGame>(level, test::stockAssets(), StartConditions()), {});
    const auto bot = tankEditor().createBot();
    while (runner.tick() < 1500) {
        runner.step(bot->next(runner.game()));
    }
    const Replay replay = runner.replay();
    REQUIRE(TankGame::from(runner.game()).battle().obstacles.hash() != 0);
    runner.seek(777);
    CHECK((playThrough(runner, std::span(replay.inputs).subspan(777)) == replay.result));

    std::string tags;
    std::string reversed;
    for (const TextLine& line : level.lines) {
        level.entities.find(line.id) != nullptr ? reversed.insert(0, line.bytes) : tags.append(line.bytes);
    }
    Runner again(std::make_unique<TankGame>(mapOf(tags + reversed), test::stockAssets(), StartConditions()), {});
    CHECK((playThrough(again, replay.inputs) == replay.result));
}

TEST_CASE("the bot wins each sample level, and these cover every block, weather and mission") {
    std::set<Weather> weathers;
    std::set<Task> tasks;
    std::set<Block> blocks;
    for (const char* name : {"orchard", "fords", "glacier", "depot", "citadel"}) {
        INFO(name);
        const Level level = sampleMap(name);
        CHECK(problemsOf(level).empty());
        Runner runner(std::make_unique<TankGame>(level, test::stockAssets(), StartConditions()), {});
        CHECK(playThrough(runner, *tankEditor().createBot()).outcome == Outcome::Won);
        const Battle& battle = TankGame::from(runner.game()).battle();
        weathers.insert(battle.mission.weather);
        tasks.insert(battle.mission.task);
        battle.obstacles.scenery().forEachIn(battle.obstacles.arena(),
                                             [&](const Piece& piece) { blocks.insert(piece.block); });
    }
    CHECK((weathers.size() == 3 && tasks.size() == 3 && blocks.size() == 5));
}

TEST_CASE("a new level waits for a player who is reading the keys, and the bot wins it") {
    const char* task = GENERATE("GenericTask", "DefenceTask", "ReachGoalTask");
    const Level level = tankEditor().createLevel(withDefaults(tankEditor().newLevelOptions(), {{"TaskScript", task}}),
                                                 test::stockAssets());
    CHECK(problemsOf(level).empty());
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        INFO(task << ", seed " << seed);
        Match idle(level, false, {seed});
        Runner runner(idle.game.clone(), {seed});
        idle.hold({}, 45 * ticksPerSecond);
        CHECK(idle.game.outcome() == Outcome::Unfinished);
        CHECK(playThrough(runner, *tankEditor().createBot()).outcome == Outcome::Won);
    }
}

TEST_CASE("the bot finds gaps that lie off the grid, and gives up on a goal that is walled in") {
    const auto play = [](double gap) {
        std::string objects = point("Goal", 20, 20) + wall("steel", -39, -21, 9);
        for (int along = 0; along < 59.5 - gap; along += 2) {
            objects += block("steel", -19.5 + gap + along, 9);
        }
        auto game = std::make_unique<TankGame>(fieldWith(objects, "Tags:\nTaskScript ReachGoalTask\n"),
                                               test::stockAssets(), StartConditions());
        game->cheats.frozenEnemies = true;
        Runner runner(std::move(game), {});
        return playThrough(runner, *tankEditor().createBot());
    };
    CHECK(play(4.4).outcome == Outcome::Won);
    CHECK(play(3).outcome == Outcome::Unfinished);
    CHECK(play(3).ticks < 10);
}

} // namespace diorama::tank
