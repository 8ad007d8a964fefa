#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {
namespace {

using Severity = Problem::Severity;

const std::string unproven = "warning: The bot cannot finish, even with the enemies harmless: ";

Level corridor(const std::string& row) {
    return drawn({std::string(row.size(), '#'), row, std::string(row.size(), '#')});
}

/// "error: ...", "warning: ..." or nothing.
std::string verdictOn(const Level& level) {
    const std::vector<Problem> problems = problemsOf(level);
    const Problem* problem = withCode(problems, "unfinishable");
    problem = problem != nullptr ? problem : withCode(problems, "unproven");
    return problem == nullptr
               ? ""
               : (problem->severity == Severity::Error ? "error: " : "warning: ") + problem->message.text();
}

} // namespace

TEST_CASE("an unfinishable level says which key is behind which door") {
    const std::string error = "error: The exit cannot be reached: ";
    CHECK(verdictOn(corridor("#@rRX#")).empty());
    CHECK(verdictOn(corridor("#@RrX#")) == error + "the red key is behind the red door at 2, 1");
    CHECK(verdictOn(corridor("#gB@GbX#")) == error + "the green key is behind the blue door at 2, 1");
    CHECK(verdictOn(corridor("#@rRBX#")) == error + "the blue door at 4, 1 has no key within reach");
    CHECK(verdictOn(corridor("#@dX#")) == error + "nothing within reach opens the door at 2, 1");
    for (const char* row : {"#@#X#", "#@=X#", "#@IX#", "#@PX#"}) {
        CHECK(verdictOn(corridor(row)) == error + "no way leads to it");
    }
    CHECK(verdictOn(corridor("#@O~X#")).empty());
}

TEST_CASE("the first door that is to blame is blamed, and not one that it hides") {
    for (const char* row : {"#@RrgGX#", "#@RrRX#", "#@RrBX#", "#@RrdX#"}) {
        CHECK_THAT(verdictOn(corridor(row)), Catch::EndsWith("the red key is behind the red door at 2, 1"));
    }
    CHECK_THAT(verdictOn(corridor("#gR@GX#")), Catch::EndsWith("the red door at 2, 1 has no key within reach"));
}

TEST_CASE("a sample level without one of its keys is an error, whatever its sliding walls") {
    for (const Level& level : sampleLevels()) {
        CHECK(problemsOf(level).empty());
        for (const Entity& entity : level.entities) {
            if (entity.type == "key") {
                Level keyless = level;
                keyless.entities.erase(entity.id);
                CHECK_THAT(verdictOn(keyless),
                           Catch::StartsWith("error") && Catch::EndsWith("has no key within reach"));
            }
        }
    }
}

TEST_CASE("walls land somewhere, and teleports lead one way") {
    CHECK_THAT(verdictOn(corridor("#@P..X#")), Catch::StartsWith(unproven));
    CHECK(verdictOn(drawn({"######", "#@P..#", "###X##", "######"})).empty());
    Level level = corridor("#XR@T#rT.#");
    link(level, {4, 1}, {7, 1});
    CHECK_THAT(verdictOn(level), Catch::StartsWith(unproven));
    link(level, {7, 1}, {4, 1});
    CHECK(verdictOn(level).empty());
}

TEST_CASE("a death can be brought about from afar, but not through a wall") {
    Level level = corridor("#Xd@=2#");
    link(level, {5, 1}, {2, 1});
    CHECK(verdictOn(level).empty());
    level.layer("walls").set(gridOf(level).cell(4, 1), 1);
    CHECK_THAT(verdictOn(level), Catch::StartsWith("error"));
}

TEST_CASE("a wall that slides shut behind the player is no problem") {
    Level level = drawn({"###M####", "###.####", "###.####", "#@t...X#", "########"});
    setAt(level, {3, 0}, "angle", 90);
    setAt(level, {3, 0}, "distance", 3);
    link(level, {2, 3}, {3, 0});
    Play play(level);
    play.hold({Action::Forward}, 3 * ticksPerSecond);
    REQUIRE(play.game.outcome() == Outcome::Won);
    CHECK(problemsOf(level).empty());
}

TEST_CASE("it is no error if a wall or a prop can squeeze the player through to the exit") {
    Level level = drawn({"######", "Mt@#X#", "######"});
    level.settings.set("rules", Value::List{"when every 1: spawn column at player"});
    Play crowded(level);
    crowded.wait(4 * ticksPerSecond);
    REQUIRE(crowded.game.outcome() == Outcome::Won);
    CHECK_THAT(verdictOn(level), !Catch::StartsWith("error"));

    level = drawn({"######", "M.@#X#", "######"});
    setAt(level, {0, 1}, "distance", 2);
    level.settings.set("rules", Value::List{"when start: move moving_wall"});
    CHECK_THAT(verdictOn(level), !Catch::StartsWith("error"));
    level.settings.set("rules", Value::List());
    CHECK_THAT(verdictOn(level), Catch::StartsWith("error"));
}

TEST_CASE("a floor that kills, and more urns than rounds, are found by playing") {
    CHECK_THAT(verdictOn(corridor("#@" + std::string(90, '~') + "X#")),
               Catch::StartsWith(unproven + "the floor that hurts kills it at 3"));
    CHECK(verdictOn(corridor("#@" + std::string(30, '~') + "X#")).empty());
    for (const int urns : {30, 45}) {
        Level level = corridor("#@" + std::string(urns, '.') + "X#");
        for (int urn = 0; urn < urns; ++urn) {
            put(level, {2 + urn, 1}, "urn");
        }
        CHECK(verdictOn(level) == (urns == 30 ? "" : unproven + "it runs out of ammunition at 42, 1"));
    }
}

TEST_CASE("a pickup or a secret that its own push wall seals in is out of reach") {
    for (const char* row : {"#X@P..a#", "#X@P..?#"}) {
        const std::vector<Problem> problems = problemsOf(corridor(row));
        REQUIRE(problems.size() == 1);
        CHECK((problems[0].code == "out-of-reach" && problems[0].cell == 14));
    }
    CHECK(problemsOf(drawn({"#######", "#X@P..#", "####a##", "#######"})).empty());
}

TEST_CASE("an error is proved against all that rules could do") {
    const auto verdictWith = [](const char* row, Value::List rules) {
        Level level = corridor(row);
        level.settings.set("rules", std::move(rules));
        const std::string verdict = verdictOn(level);
        return verdict.substr(0, verdict.find(':'));
    };
    CHECK(verdictWith("S@dX#", {"when switch used: open door"}).empty());
    CHECK(verdictWith("S@dX#", {"when switch used: close door"}) == "error");
    CHECK(verdictWith("#@dXS", {"when switch used: open door"}) == "error");
    CHECK(verdictWith("S@RX#", {"when switch used: set key_red 1"}).empty());
    CHECK(verdictWith("S@IX#", {"when switch used: remove column"}).empty());
    CHECK(verdictWith("S@#X#", {"when switch used: teleport player at exit"}).empty());
    CHECK(verdictWith("S@.#X#", {"when switch used: teleport exit at player"}).empty());
    CHECK(verdictWith("S@dX#", {"when switch used: add n 1", "when n == 7: open door"}).empty());
    CHECK(verdictWith("S@dX#", {"once switch used: add n 1", "when n == 2: open door"}) == "error");
    CHECK(verdictWith("S@dX#", {"when switch used: add n 2", "when n == 3: open door"}) == "warning");
    CHECK(verdictWith("S@dX#", {"when switch used if random(9) == 0: open door"}).empty());
    CHECK(verdictWith("#1@dX#1#", {"when alive(scarab) == 1: open door"}).empty());
    CHECK(verdictWith("#1@dX#1#", {"when alive(scarab) == 0: open door"}) == "error");
    CHECK(verdictWith("#@.#", {"when start: wait 200; win"}).empty());
    CHECK(verdictWith("#@.#", {"when every 1: add time 1", "when time >= 90: win"}).empty());
    CHECK(verdictWith("S@.#", {"when switch used: go \"maps/next.grid.json\""}).empty());
    CHECK(verdictWith("#@#S#", {"when switch used: win"}) == "error");
    CHECK(verdictWith("#@tX#", {"when trigger entered: lose"}) == "warning");
    CHECK(verdictWith("S@..........dX#", {"when switch used: open door; wait 3; close door"}).empty());
    CHECK(verdictWith("S@..........dX#", {"when switch used: open door; wait 1; close door"}) == "warning");
}

TEST_CASE("a waiting enemy must be called, and a switch that rules use is not dead") {
    Level level = corridor("S@X1#");
    setAt(level, {3, 1}, "waits", true);
    const std::vector<Problem> problems = problemsOf(level);
    REQUIRE(problems.size() == 2);
    CHECK((problems[0].code == "dead-link" && problems[1].code == "never-called"));
    setAt(level, {0, 1}, "rules", Value::List{"when used: fire scarab"});
    CHECK(problemsOf(level).empty());
}

TEST_CASE("the check knows the project's own keys, weapons, drops, characters and plates") {
    const auto file = [](const std::string& type, const std::string& keys) {
        return std::pair("entities/" + type + ".json", R"({"version": 1, )" + keys + "}");
    };
    const TestAssets assets(
        {file("player", R"("role": "player", "gives": {"ammo": 0})"),
         file("sword", R"("role": "weapon", "attack": "melee", "slot": 2, "damage": 30, "wind_up": 0.2)"),
         file(
             "launcher",
             R"("role": "weapon", "attack": "missile", "slot": 3, "damage": 60, "splash": 1, "ammo_counter": "rockets", "ammo": 0)"),
         file("rockets", R"("role": "pickup", "gives": {"rockets": 3})"),
         file("skull", R"("role": "pickup", "gives": {"skull": 1})"),
         file("coin", R"("role": "pickup", "gives": {"gold": 1})"), file("crypt", R"("role": "door", "key": "skull")"),
         file("warden", R"("role": "enemy", "drops": [{"type": "skull", "chance": 100}])"),
         file("lich", R"("role": "enemy", "drops": [{"type": "exit", "chance": 100}])"),
         file("trader", R"("role": "character", "rules": ["when used if gold >= 2: add gold -2; set skull 1"])"),
         file("slab", R"("role": "plate", "rules": ["when entered: open crypt"])")});
    const auto verdictAmong = [&](const std::vector<std::string>& types) {
        Level level = corridor("#" + std::string(2 * types.size(), '.') + "#");
        for (int index = 0; index < std::ssize(types); ++index) {
            put(level, {1 + 2 * index, 1}, types[index] == "@" ? "player_start" : types[index]);
        }
        Progress progress;
        const std::vector<Problem> problems = gridEditor().check(level, *assets.store, progress);
        return problems.empty() ? "" : problems.back().message.text();
    };
    CHECK(verdictAmong({"skull", "@", "crypt", "exit"}).empty());
    CHECK_THAT(verdictAmong({"@", "crypt", "skull", "exit"}),
               Catch::EndsWith("the key “skull” is behind the door at 3, 1"));
    CHECK_THAT(verdictAmong({"@", "crypt", "exit"}), Catch::EndsWith("gives “skull” for the door at 3, 1"));
    CHECK(verdictAmong({"slab", "@", "crypt", "exit"}).empty());
    CHECK(verdictAmong({"coin", "coin", "@", "trader", "crypt", "exit"}).empty());
    CHECK_THAT(verdictAmong({"coin", "@", "trader", "crypt", "exit"}),
               Catch::EndsWith("cannot get through the door at 7, 1"));
    CHECK_THAT(verdictAmong({"@", "urn", "exit"}), Catch::EndsWith("runs out of ammunition at 3, 1"));
    CHECK(verdictAmong({"sword", "@", "urn", "barrel", "exit"}).empty());
    CHECK(verdictAmong({"rockets", "launcher", "@", "urn", "exit"}).empty());
    CHECK(verdictAmong({"warden", "sword", "@", "crypt", "exit"}).empty());
    CHECK(verdictAmong({"sword", "@", "lich"}).empty());
}

TEST_CASE("a search that runs out of time says so") {
    Level level = corridor("S@dX#");
    level.settings.set("rules", Value::List{"when switch used: add n 1", "when n == 1000000: open door"});
    CHECK_THAT(verdictOn(level), Catch::StartsWith("warning: The bot had not finished when the check's time ran out"));
}

TEST_CASE("each quick fix mends its problem") {
    Level level = drawn({"######", "#@..X#", "#.t..#", "######"});
    setAt(level, {2, 2}, "message", "Hello");
    REQUIRE(problemsOf(level).empty());
    const auto add = [&](const char* type, double x, double z) {
        level.entities.put({99, type, {x, 0, z}, {{"message", "Hello"}}});
    };
    const std::vector<std::pair<std::string, std::function<void()>>> faults{
        {"no-start", [&] { level.entities.erase(idAt(level, {1, 1})); }},
        {"unfinishable", [&] { level.entities.erase(idAt(level, {4, 1})); }},
        {"extra-start", [&] { add("player_start", 3.5, 2.5); }},
        {"in-wall", [&] { add("ammo", 0.5, 1.5); }},
        {"in-wall", [&] { add("ammo", -40, 9000); }},
        {"no-wall", [&] { add("switch", 3.5, 2.5); }},
        {"dead-link", [&] { link(level, {2, 2}, {3, 3}); }},
        {"leak", [&] { level.layer("walls").set(2, 0); }}};
    const Level sound = level;
    for (const auto& [code, spoil] : faults) {
        INFO(code);
        level = sound;
        spoil();
        const std::vector<Problem> problems = problemsOf(level);
        REQUIRE(problems.size() == 1);
        CHECK(problems[0].code == code);
        problems[0].fix(level);
        CHECK(problemsOf(level).empty());
    }
}

TEST_CASE("a problem names an entity as the palette does") {
    CHECK(problemsOf(corridor("#@X#+#")).at(0).message.text() == "“Medkit” is out of the player's reach");
    CHECK(problemsOf(corridor("#@Xt#")).at(0).message.text() == "“Trigger area” has no link, no rule and no message");
}

TEST_CASE("what is out of reach, and too little ammunition, are warnings") {
    for (const char* row : {"#@X#a#", "#@X#?#", "#@XGr#"}) {
        const std::vector<Problem> problems = problemsOf(corridor(row));
        REQUIRE(problems.size() == 1);
        CHECK(problems[0].code == "out-of-reach");
        CHECK(problems[0].cell == 10);
    }
    CHECK(withCode(problemsOf(corridor("#@" + std::string(30, '1') + "X#")), "low-ammo") != nullptr);
    CHECK(problemsOf(corridor("#@s" + std::string(30, '1') + "X#")).empty());
}

} // namespace diorama::grid
