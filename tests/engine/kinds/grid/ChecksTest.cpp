#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {
namespace {

using Severity = Problem::Severity;

Level corridor(const std::string& row) {
    return drawn({std::string(row.size(), '#'), row, std::string(row.size(), '#')});
}

/// "error: ...", "warning: ..." or nothing.
std::string verdictOn(const Level& level) {
    const std::vector<Problem> problems = problemsOf(level);
    const Problem* problem = withCode(problems, "unfinishable");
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

TEST_CASE("the solver knows that walls land somewhere, and that teleports lead one way") {
    CHECK_THAT(verdictOn(corridor("#@P..X#")), Catch::StartsWith("error"));
    CHECK(verdictOn(drawn({"######", "#@P..#", "###X##", "######"})).empty());

    Level level = corridor("#XR@T#rT.#");
    link(level, {4, 1}, {7, 1});
    CHECK_THAT(verdictOn(level), Catch::StartsWith("error") && Catch::Contains("teleports"));
    link(level, {7, 1}, {4, 1});
    CHECK(verdictOn(level).empty());
}

TEST_CASE("a death that may be brought about from afar leaves a doubt, not an error") {
    Level level = corridor("#Xd@=2#");
    link(level, {5, 1}, {2, 1});
    CHECK_THAT(verdictOn(level), Catch::StartsWith("warning"));
    level.layer("walls").set(gridOf(level).cell(4, 1), 1);
    CHECK_THAT(verdictOn(level), Catch::StartsWith("error"));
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
    CHECK(problemsOf(corridor("#@Xt#")).at(0).message.text() == "“Trigger area” has no link and no message");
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
