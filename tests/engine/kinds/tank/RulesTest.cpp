#include "engine/core/Random.h"
#include "engine/kinds/tank/game/Shooting.h"
#include "engine/play/Runner.h"
#include "io/level/LevelFile.h"
#include "tests/engine/kinds/tank/Maps.h"

using namespace diorama;
using namespace diorama::tank;
using Lines = std::vector<std::string>;

namespace {

std::string tagsWith(const Lines& rules, const std::string& others = {}) {
    std::string text = "Tags:\n" + others;
    for (const std::string& rule : rules) {
        text += "Rule " + rule + "\n";
    }
    return text;
}

std::string marker(const std::string& name, int x, int z) {
    return named(point("Marker", x, z), name);
}

/// The goal lies behind a wall of steel, whose middle is a gate.
Level gatedLevel(const Lines& rules) {
    return mapOf(tagsWith(rules, "TaskScript ReachGoalTask\n") + "Objects:\n" + point("PlayerStart", 0, 0) +
                 point("Goal", 0, 20) + point("EnemySpawn", 16, 30) + wall("steel", -20, -4, 10) +
                 named(wall("steel", -2, 2, 10), "gate") + wall("steel", 4, 20, 10) + marker("plate", -14, -10) +
                 named(block("brick", 14, -10), "urn"));
}

Level withRules(const Level& level, const Lines& rules) {
    return edited(level,
                  [&](Level& changed) { changed.settings.set("rules", Value::List(rules.begin(), rules.end())); });
}

Level withName(const Level& level, const std::string& name) {
    return edited(level, [&](Level& changed) {
        Entity entity = changed.entities[0];
        entity.properties.set("name", name);
        changed.entities.put(entity);
    });
}

} // namespace

TEST_CASE("Rules and names are read, with # and spaces in quotes as text") {
    const Level level =
        mapOf("Tags:\r\n  rule when start: say \"No. #1; a: \\\"b\\\"\"  # why\r\n  Rule # when x: y\r\n"
              "Objects:\r\nStaticObject 0 1 0 0 0 0 1 crate.mdl steel.mtl NAME=\"north #2\" # c\r\n"
              "Point 4 0 0 0 0 0 Marker name=Gate\r\n");
    CHECK(logic::ruleTexts(level.settings["rules"]) == Lines{R"(when start: say "No. #1; a: \"b\"")", "# when x: y"});
    CHECK(entityAt(level, 0, 0).properties["name"].text() == "north #2");
    CHECK(entityAt(level, 4, 0).properties["name"].text() == "Gate");
    for (const Problem& problem : problemsOf(level)) {
        CHECK_THAT(problem.code, Catch::StartsWith("no-"));
    }
}

TEST_CASE("Editing rules touches only their lines, and keeps their comments") {
    const Level level =
        mapOf("Tags:\r\n\tRule when a > 0: win # first\r\n\tSky sunny\r\n\tRule  when b > 0: win # second\r\n");
    CHECK(writeLevel(withRules(level, {"when a > 1: win", "when b > 0: win"})) ==
          "Tags:\r\n\tRule when a > 1: win # first\r\n\tSky sunny\r\n\tRule  when b > 0: win # second\r\n");
    CHECK(writeLevel(withRules(level, {"when b > 0: win", "when a > 0: win", "when c > 0: lose"})) ==
          "Tags:\r\n\tRule  when b > 0: win # second\r\n\tSky sunny\r\n\tRule when a > 0: win # first\r\n"
          "\tRule when c > 0: lose\r\n");
    CHECK(writeLevel(withRules(level, {"when b > 0: win"})) ==
          "Tags:\r\n\tSky sunny\r\n\tRule  when b > 0: win # second\r\n");
}

TEST_CASE("Any list of rules that is set is the list that the text then has") {
    const Lines stock{"", "# off", "when a > 0: win", R"(when start: say "#")", R"(when start: say "open)", "?"};
    Random random{1};
    Level level = mapOf(GENERATE("", "Tags:\nRule when a > 0: win # note", "Objects:\n"));
    for (int round = 0; round < 200; ++round) {
        Lines rules(random.below(5));
        std::ranges::generate(rules, [&] { return stock[random.below(static_cast<int>(stock.size()))]; });
        level = withRules(level, rules);
        REQUIRE(logic::ruleTexts(level.settings["rules"]) == rules);
        REQUIRE((mapOf(writeLevel(level)).settings == level.settings));
    }
}

TEST_CASE("A name is written after all fields, and nothing else of its line changes") {
    const std::string start = "Objects:\n  StaticObject 0.0 1 0 0 0 0 1 crate.mdl steel";
    const Level level = withName(mapOf(start + "  # old\n"), "gate");
    CHECK(writeLevel(level) == start + " 1 name=gate  # old\n");
    CHECK(writeLevel(withName(level, "a \"b\" #")) == start + " 1 name=\"a \\\"b\\\" #\"  # old\n");
    CHECK(withName(level, "a \"b\" #").entities[0].properties["name"].text() == "a \"b\" #");
    CHECK(writeLevel(withName(level, "")) == start + " 1  # old\n");
    const Level pasted = edited(level, [](Level& changed) {
        test::must(tankEditor().paste(changed, "Point 0 0 0 0 0 0 0 Marker name=x\n",
                                      changed.surface->cellAt({9, 0, 9}), test::stockAssets()));
    });
    CHECK_THAT(writeLevel(pasted), Catch::Contains("Marker name=x"));
}

TEST_CASE("A faulty rule is an error at its line and column, once") {
    Progress progress;
    std::vector<Problem> problems = checkLevel(gatedLevel({"when start: opne gate"}), test::stockAssets(), progress);
    std::erase_if(problems, [](const Problem& problem) { return problem.code != "bad-rule"; });
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].line == 3);
    CHECK(problems[0].column == 18);
    CHECK_THAT(problems[0].message.text(), Catch::Contains("open"));
}

TEST_CASE("The text pane colours and completes a rule") {
    const Level level = gatedLevel({"when alive(he", "when start: open ga", R"(when start: say "#" # c)"});
    const TextSyntax& syntax = *tankEditor().syntax();
    CHECK_THAT(syntax.completions(level, 2, 18, test::stockAssets()),
               Catch::VectorContains<std::string>("alive(heavy"));
    CHECK(syntax.completions(level, 3, 24, test::stockAssets()) == Lines{"gate"});
    Lines coloured;
    for (const TextSyntax::Token& token : syntax.tokens(level, 4)) {
        coloured.push_back(level.lines[4].bytes.substr(token.first, token.length));
    }
    CHECK(coloured == Lines{"Rule", "when", "start", "say", "\"#\"", "# c"});
}

TEST_CASE("A gate opens, and closes only when no tank is in it") {
    const Level level = gatedLevel({"when go == 1: open gate", "when go == 2: close gate",
                                    "when gate entered: add in 1", "when gate left: add out 1"});
    Match match(level);
    match.hold({Action::Forward}, 90);
    CHECK(match.z() < 8);
    match.game.setCounter("go", 1);
    match.hold({Action::Forward}, 18);
    match.game.adopt(level, test::stockAssets());
    match.game.setCounter("go", 2);
    match.hold({}, 30);
    CHECK(match.z() == Approx(10).margin(1));
    CHECK(match.battle().obstacles.fitsTank(match.battle().player().position));
    match.hold({Action::Forward}, 25);
    match.hold({Action::Back}, 60);
    CHECK(match.z() > 12);
    CHECK(match.counter("in") == 3);
    CHECK(match.counter("out") == 3);
}

TEST_CASE("Rules hear of objects, tanks, the base, the player and bonuses") {
    Match match(fieldWith(named(block("brick", 0, 8), "urn") + marker("north", 0, 24),
                          tagsWith({"when urn died: spawn heavy at north as guards", "when heavy hurt: add hits 1",
                                    "when guards died: spawn life at self", "when life taken: add taken 1",
                                    "when base hurt: set health 100", "when player hurt: add score 7"})));
    match.hold({Action::Fire}, 200);
    CHECK(match.counter("hits") == 3);
    REQUIRE(match.battle().bonuses.size() == 1);
    match.hold({Action::Forward}, 150);
    CHECK(match.counter("taken") == 1);
    CHECK(match.counter("lives") == 4);
    hurt(match.stage(), match.stage().units[1], 1, match.events);
    match.hold({}, 1);
    CHECK(match.counter("health") == 100);
    CHECK(match.counter("score") == 400 + 500 + 7);
}

TEST_CASE("Tanks that are still to come count as alive, and a rule has its say before the mission ends") {
    Match match(
        fieldWith({}, tagsWith({"when alive(enemies) == 0: set done score", "when start: set may alive(enemies)"},
                               "TargetTankCount 2\n")),
        false);
    match.game.cheats.invulnerable = true;
    for (int tick = 0; tick < 600; ++tick) {
        match.hold({}, 1);
        if (Unit& last = match.stage().units.back(); last.isEnemy() && !last.isArriving()) {
            REQUIRE(match.counter("done") == 0);
            hurt(match.stage(), last, last.health, match.events);
        }
    }
    CHECK(match.game.outcome() == Outcome::Won);
    CHECK(match.counter("done") >= 200);
    CHECK(match.counter("may") == 2);
}

TEST_CASE("Rules teleport, remove tanks and spawn points, change the music, and end the battle") {
    Match match(
        mapOf(tagsWith({"when start: teleport player at far; spawn scout at far; spawn scout at far",
                        R"(when every 1: remove scout; remove nest; remove enemies; music "")", "when every 9: lose"}) +
              "Objects:\n" + point("PlayerStart", 0, 0) + named(point("EnemySpawn", 30, 30), "nest") +
              marker("far", -20, 10)),
        false);
    match.hold({}, 1);
    CHECK(match.x() == -20);
    for (const Unit& unit : match.battle().units) {
        CHECK_FALSE(match.battle().isOccupied(unit.body(), &unit));
    }
    CHECK(std::ranges::count(match.battle().units, match.battle().types().tank("scout"), &Unit::type) >= 2);
    match.hold({}, 400);
    CHECK(match.count(SoundId::Spawn) == 4);
    CHECK(match.battle().units.size() == 2);
    CHECK(match.game.soundscape().music.empty());
    match.hold({}, 200);
    CHECK(match.game.outcome() == Outcome::Lost);
    CHECK(match.count(SoundId::Lose) == 1);
}

TEST_CASE("The rules' state does not depend on the numbers of lines") {
    const Level level = gatedLevel({"when gate fired: add self.count 1; wait 9", "when start: fire gate"});
    Match first(level);
    Match second(mapOf("# A comment\n\n" + writeLevel(level)));
    first.hold({}, 5);
    second.hold({}, 5);
    CHECK(first.game.hash() == second.game.hash());
    CHECK(first.game.rules()->state().counters.size() == 3);
}

TEST_CASE("A level that rules make winnable is no error, and the bot wins it") {
    REQUIRE(problemsOf(gatedLevel({"when start: add idle 1"}), "unfinishable").size() == 1);
    const std::string rule = GENERATE(
        "when plate entered: remove gate", "when urn died: open gate", "when alive(urn) == 0: open gate",
        "when every 20: open gate", "when plate entered: win", "when start: wait 3; teleport player at gate; open gate",
        R"(when every 1: ask "Open?" "No" "Yes" into answer)", "when start: spawn grunt at plate as guards");
    const bool needsHelp = rule.find("answer") != std::string::npos || rule.find("guards") != std::string::npos;
    const Level level = gatedLevel(
        {rule, needsHelp ? "when answer == 2: open gate" : "", needsHelp ? "when guards died: open gate" : ""});
    INFO(rule);
    CHECK(problemsOf(level, "unfinishable").empty());
    Runner runner(std::make_unique<TankGame>(level, test::stockAssets(), StartConditions()), {});
    runner.setCheats({.invulnerable = true});
    CHECK(playThrough(runner, *tankEditor().createBot()).outcome == Outcome::Won);
    CHECK(runner.tick() < 60 * ticksPerSecond);
}
