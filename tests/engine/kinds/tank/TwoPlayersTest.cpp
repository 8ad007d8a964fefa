#include "engine/core/Text.h"
#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/game/Shooting.h"
#include "engine/kinds/tank/view/Framing.h"
#include "engine/kinds/tank/view/TankHud.h"
#include "engine/play/Runner.h"
#include "io/level/LevelFile.h"
#include "tests/engine/kinds/tank/Maps.h"

namespace diorama::tank {
namespace {

using test::must;

void holdSecond(Match& match, const Order& order, int ticks) {
    Inputs inputs;
    inputs.players[1] = TankGame::inputFor(order);
    for (int tick = 0; tick < ticks; ++tick) {
        match.game.tick(inputs, match.events);
    }
}

void join(Match& match) {
    holdSecond(match, {std::nullopt, true, true}, 1);
}

void loseLives(Match& match, int player) {
    match.stage().players[player].lives = 1;
    hurt(match.stage(), *match.stage().tankOf(player), 1000, match.events);
    match.hold({}, 1);
}

/// Whether the original game's parser takes every line.
bool originalReads(const std::string& text) {
    bool isInObjects = false;
    bool hasSection = false;
    for (const std::string_view whole : splitLines(text)) {
        const std::string_view line = trimmed(whole);
        if (whole == "\n" || whole.starts_with('#')) {
            continue;
        }
        if (line == "Tags:" || line == "Objects:") {
            hasSection = true;
            isInObjects = line == "Objects:";
            continue;
        }
        const std::vector<std::string_view> fields = splitWords(line);
        const auto isNumber = [](std::string_view field) { return parseNumber(field).has_value(); };
        if (!hasSection || fields.size() < (isInObjects ? 7 : 2) ||
            (isInObjects && (line.find("  ") != std::string_view::npos ||
                             !std::all_of(fields.begin() + 1, fields.begin() + 7, isNumber)))) {
            return false;
        }
    }
    return true;
}

} // namespace

TEST_CASE("A second player joins by firing, has lives and a score of their own, and the game ends when both are out") {
    Match match(fieldWith(point("SecondStart", 10, 0) + tankLine("scout", 10, 20),
                          "Tags:\nRule when scout died: add stars 1\n"));
    match.hold({}, 30);
    REQUIRE(match.game.playerCount() == 1);
    join(match);
    holdSecond(match, {Heading::West, true, true}, 8);
    match.hold({}, 60);
    CHECK((match.game.playerCount() == 2 && match.counter("health") == 200));
    const std::array<Player, 2>& players = match.battle().players;
    CHECK((players[1].score == 200 && players[1].stars == 1 && players[0].score == 0 && players[0].stars == 0));
    loseLives(match, 0);
    CHECK(match.game.outcome() == Outcome::Unfinished);
    loseLives(match, 1);
    CHECK(match.game.outcome() == Outcome::Lost);
}

TEST_CASE("Rivals hurt each other, and the computer drives the second until somebody joins") {
    const Level arena =
        mapOf("Tags:\nTaskScript VersusTask\nObjects:\n" + point("PlayerStart", 0, 0) + point("SecondStart", 0, 20));
    Match alone(arena, false);
    alone.hold({}, 120 * ticksPerSecond);
    CHECK(alone.game.outcome() == Outcome::Lost);

    Match match(arena, false);
    join(match);
    match.hold({Action::Fire}, 60 * ticksPerSecond);
    CHECK(
        (match.game.outcome() == Outcome::Won && match.battle().players[1].lives == 0 && match.counter("lives") == 3));
}

TEST_CASE("The camera frames both players") {
    Match match(fieldWith(point("SecondStart", 70, 60) + point("Marker", -200, -200) + point("Marker", 200, 200)));
    join(match);
    for (const glm::vec2 size : {glm::vec2(1280, 640), glm::vec2(390, 800)}) {
        const Framing framing = Framing::of(match.battle(), size.x / size.y, 1, {});
        for (const int player : {0, 1}) {
            const glm::vec2 at = *Viewpoint{framing.focus, framing.span}.camera(size).project(
                inWorld(match.battle().tankOf(player)->position));
            CHECK(glm::clamp(at, 0.03F * size, 0.97F * size) == at);
        }
    }
}

TEST_CASE("Lives, score, upgrades and the partner go on to the next level, and the tally adds up") {
    Match first(fieldWith("Bonus 0 0 0 0 0 0 star\nBonus 0 0 0 0 0 0 cannon\nBonus 0 0 0 0 0 0 life\n"));
    join(first);
    Match next(
        fieldWith("Bonus 0 0 0 0 0 0 shield\n" + tankLine("heavy", 20, 20), "Tags:\nRule when start: add score 7\n"),
        true, {.belongings = first.game.belongings()});
    CHECK((next.counter("lives") == 4 && next.counter("stars") == 1 && next.counter("cannon") == 1 &&
           next.game.playerCount() == 2));
    next.destroyEnemies();
    std::string rows;
    for (const Score& row : next.game.scores()) {
        rows += row.label.text() + "=" + std::to_string(row.count) + ";";
    }
    CHECK(rows == "Heavy × 1=400;Bonuses × 1=500;Other=14;Earlier levels=1500;Score=2414;Player 1=2407;Player 2=7;");
    CHECK(Match(fieldWith(""), true, {.belongings = {{"first", Properties{{"lives", -5}, {"stars", 1e30}}}}})
              .counter("lives") == 1);
}

TEST_CASE("An object's difficulties are a field of its line, which edits leave alone") {
    const Level level = fieldWith("Tank 9 0 9 0 0 0 turret name=a Difficulties=34 # hard\n");
    const auto with = [&](std::string_view key, const Value& value) {
        return writeLevel(edited(level, [&](Level& changed) {
            Entity turret = entityAt(changed, 9, 9);
            turret.properties.set(key, value);
            changed.entities.put(turret);
        }));
    };
    CHECK(problemsOf(level).empty());
    CHECK_THAT(with("ry", 90), Catch::Contains("Tank 9 0 9 0 90 0 turret name=a Difficulties=34 # hard\n"));
    CHECK_THAT(with("name", ""), Catch::Contains("turret Difficulties=34 # hard\n"));
    CHECK_THAT(with("difficulties", "1"), Catch::Contains("turret name=a difficulties=1 # hard\n"));
    CHECK_THAT(with("difficulties", ""), Catch::Contains("turret name=a # hard\n"));
    CHECK(must(tankKind().begin(level, test::stockAssets(), {}))->enemies().empty());

    Mission mission = Mission::of(mapOf("Tags:\nWave 2 grunt in 34\nWave 1 heavy\n").settings);
    mission.suit(1, 2);
    CHECK((mission.waves[0].count == 0 && mission.waves[1].count == 1 && mission.difficulty == Fixed::from(0.75)));
}

TEST_CASE("The bot wins each level of the template alone and as a pair, and a save from the middle goes on alike") {
    const bool asPair = GENERATE(false, true);
    const std::vector<Level> levels = templateMaps();
    REQUIRE(levels.size() == 9);
    for (const Level& level : levels) {
        INFO(level.lines[0].bytes << (asPair ? "as a pair" : "alone"));
        CHECK((asPair || problemsOf(level).empty()));
        Runner runner(std::make_unique<TankGame>(level, test::stockAssets(), StartConditions()), {});
        const auto partner = asPair ? tankEditor().createPartner() : nullptr;
        CHECK(playThrough(runner, *tankEditor().createBot(), partner.get()).outcome == Outcome::Won);
        CHECK(runner.game().playerCount() == (asPair ? 2 : 1));

        const Replay replay = runner.replay();
        const std::size_t middle = replay.inputs.size() / 2;
        runner.seek(static_cast<int>(middle));
        Runner resumed(must(TankGame(level, test::stockAssets(), {}).restored(runner.game().save())), {});
        const std::span seconds = std::span(replay.secondInputs).subspan(std::min(middle, replay.secondInputs.size()));
        CHECK(playThrough(resumed, std::span(replay.inputs).subspan(middle), seconds).state == replay.result.state);
    }
}

TEST_CASE("The original game's parser takes every level that comes with Diorama or is made new") {
    REQUIRE_FALSE(originalReads("Tags:\nSky sunny\nBlocks:\nwood.mtl 200\n"));
    std::vector<Level> levels = templateMaps();
    for (const char* name : {"orchard", "fords", "glacier", "depot", "citadel"}) {
        levels.push_back(sampleMap(name));
    }
    for (const char* task : {"GenericTask", "VersusTask"}) {
        for (const bool blank : {false, true}) {
            const Properties options =
                withDefaults(tankEditor().newLevelOptions(), {{"TaskScript", task}, {"blank", blank}});
            levels.push_back(tankEditor().createLevel(options, test::stockAssets()));
            CHECK(problemsOf(levels.back()).empty());
            CHECK((writeLevel(levels.back()).find("StaticObject") == std::string::npos) == blank);
        }
    }
    for (const Level& level : levels) {
        CHECK(originalReads(writeLevel(level)));
    }
}

TEST_CASE("In the teaching levels no enemy comes near the start for 25 seconds") {
    for (const Level& level : {sampleMap("orchard"), templateMaps().front()}) {
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            Match match(level, false, {seed});
            for (int second = 0; second < 25; ++second) {
                match.hold({}, ticksPerSecond);
                const Unit& last = match.battle().units.back();
                CHECK((!last.isEnemy() ||
                       distance(last.position, match.battle().player().position) > Fixed::fromInt(12)));
            }
        }
    }
}

} // namespace diorama::tank
