#include "engine/core/Json.h"
#include "engine/kinds/KindEditor.h"
#include "engine/logic/editor/Connections.h"
#include "engine/logic/editor/Naming.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/NameRename.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/assets/AssetRename.h"
#include "io/project/editor/checks/ProjectCheck.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
using Words = std::vector<std::string>;

namespace {

constexpr EntityId lever = 1;
constexpr EntityId gate = 2;

/// A lever with one rule, and a door named "gate".
Level hallWith(const std::string& rule) {
    Level level = must(readLevel(R"({"kind": "grid", "width": 4, "height": 1})", "a.grid.json"));
    level.entities.put({lever, "switch", {0.5, 0, 0.5}, {{"rules", Value::List{rule}}}});
    level.entities.put({gate, "door", {2.5, 0, 0.5}, {{"name", "Gate"}}});
    return level;
}

std::string ruleOf(const Level& level) {
    return level.entities.find(lever)->properties["rules"].at(0).text();
}

std::vector<Problem> ruleProblems(const Level& level, Assets& assets = stockAssets()) {
    const Words codes{"bad-rule",         "unchanged-counter", "unknown-name",    "cannot-spawn",      "idle-action",
                      "impossible-event", "unlisted-level",    "unfinished-rule", "missing-characters"};
    Progress progress;
    std::vector<Problem> problems = checkLevel(level, assets, progress);
    std::erase_if(problems, [&](const Problem& problem) { return std::ranges::count(codes, problem.code) == 0; });
    return problems;
}

Words codesOf(const std::vector<Problem>& problems) {
    Words codes;
    std::ranges::transform(problems, std::back_inserter(codes), &Problem::code);
    return codes;
}

struct RuledProject {
    RuledProject() { createStockedProject(folder); }

    void write(const std::string& path, std::string_view bytes) const {
        must(writeOutput(folder / path, std::string(bytes)));
    }
    void writeGame(const std::string& keys) const {
        write("game.json", R"({"levels": ["maps/hall.grid.json", "maps/shop.grid.json"], )" + keys + "}");
    }
    void writeLevel(const std::string& name, const std::string& rule) const {
        write("maps/" + name + ".grid.json", diorama::writeLevel(hallWith(rule)));
    }
    Level level(const std::string& name) const { return must(loadLevel(folder / ("maps/" + name + ".grid.json"))); }
    Value json(const std::string& path) const { return must(parseJson(must(readFile(folder / path)))); }

    TemporaryFolder home;
    Path folder = home / "game";
    Progress progress;
};

} // namespace

TEST_CASE("Each way in which a rule cannot work is named, and a sound rule passes") {
    const auto [rule, codes] = GENERATE(table<std::string, Words>({
        {"when used if health < 50: open gate; add pulls 1; say \"{pulls}\"", {}},
        {"when used: spawn scarab at gate as guards; remove guards; remove scarab", {}},
        {"# a note", {}},
        {"when used: opne gate", {"bad-rule"}},
        {"when pulls > 1: open gate", {"unchanged-counter"}},
        {"when used: open portal", {"unknown-name"}},
        {"when used: spawn player_start at gate", {"cannot-spawn"}},
        {"when taken: open gate", {"impossible-event"}},
        {"when gate died: win", {"impossible-event"}},
        {"when used: move self", {"idle-action"}},
        {"when used: spawn scarab at gate as guards; open guards", {"idle-action"}},
        {"when used: go \"maps/none.grid.json\"", {"unlisted-level"}},
        {"when used: open \"?\"", {"unfinished-rule"}},
        {"when used: say \"猫\"", {"missing-characters"}},
    }));
    INFO(rule);
    const std::vector<Problem> problems = ruleProblems(hallWith(rule));
    CHECK(codesOf(problems) == codes);
    for (const Problem& problem : problems) {
        CHECK(problem.entity == lever);
        CHECK((problem.severity == Problem::Severity::Error) == (problem.code == "bad-rule"));
    }
}

TEST_CASE("A slip in a rule gets the nearest word, and a fix") {
    CHECK_THAT(ruleProblems(hallWith("when used: opne gate")).at(0).message.text(), Contains("mean “open”"));
    Level level = hallWith("when used: open gaet");
    ruleProblems(level).at(0).fix(level);
    CHECK(ruleOf(level) == "when used: open gate");
}

TEST_CASE_METHOD(RuledProject, "A counter that another level or a definition changes is not warned of") {
    writeGame(
        R"("counters": {"gold": {"scope": "game"}, "local": {}, "fame": {"scope": "game"}, "health": {"most": 200}})");
    writeLevel("shop", "when used: add gold 1; add local 1");
    write("entities/idol.json", R"({"role": "prop", "rules": ["when died: add idols 1"]})");
    AssetStore assets(assetFilesFor(folder / "game.json"));
    for (const std::string counter : {"gold", "idols", "health", "local", "fame"}) {
        INFO(counter);
        const bool isChanged = counter != "local" && counter != "fame";
        CHECK(ruleProblems(hallWith("when " + counter + " > 1: go \"shop\""), assets).empty() == isChanged);
    }
}

TEST_CASE_METHOD(RuledProject, "The rules and counters of game.json are checked") {
    const auto [keys, codes] = GENERATE(table<std::string, Words>({
        {R"("rules": ["when boss died: add gold 5"], "counters": {"gold": {"start": 1, "scope": "game"}})", {}},
        {R"("rules": ["when start: wni"])", {"bad-rule"}},
        {R"("rules": ["when start: go \"maps/x.map\""])", {"unlisted-level"}},
        {R"("rules": [3])", {"bad-value"}},
        {R"("counters": {"gold": {"strat": 1}})", {"unknown-key"}},
        {R"("counters": {"gold": {"scope": "world"}})", {"bad-value"}},
        {R"("counters": {"gold": {"start": 5, "most": 4}})", {"bad-value"}},
    }));
    INFO(keys);
    writeGame(keys);
    AssetStore assets(assetFilesFor(folder / "game.json"));
    CHECK(codesOf(checkProjectFiles(assets)) == codes);
}

TEST_CASE_METHOD(RuledProject, "Renaming a level, a type or a counter follows into every rule") {
    writeGame(R"("counters": {"gold": {"most": 9}}, "rules": ["when gold > 8: go \"maps/shop.grid.json\""])");
    writeLevel("hall", R"(when used: spawn idol at gate; add gold 1; go "maps/shop.grid.json")");
    writeLevel("shop", "when alive(idol) == 0: win");
    write("entities/idol.json", R"({"role": "prop", "rules": ["when died: add gold 2; spawn idol at self"]})");
    const AssetUsage usage = must(AssetUsage::scan(assetFilesFor(folder / "game.json"), {}, progress));
    CHECK(usage.usersOf("maps/shop.grid.json") == Words{"maps/hall.grid.json", "game.json"});
    CHECK_THAT(usage.usersOf("entities/idol.json"), Catch::VectorContains<std::string>("maps/shop.grid.json"));

    must(must(AssetRename::plan(folder, "maps/shop.grid.json", "inn", {}, progress)).files.writeTo(folder));
    must(must(AssetRename::plan(folder, "entities/idol.json", "totem", {}, progress)).files.writeTo(folder));
    must(must(planRename(folder, {logic::Namespace::Counters, {{"gold", "coins"}}}, {})).writeTo(folder));
    CHECK(ruleOf(level("hall")) == R"(when used: spawn totem at gate; add coins 1; go "maps/inn.grid.json")");
    CHECK(ruleOf(level("inn")) == "when alive(totem) == 0: win");
    CHECK(json("game.json")["rules"].at(0).text() == R"(when coins > 8: go "maps/inn.grid.json")");
    CHECK(json("game.json")["counters"]["coins"]["most"].integer() == 9);
    CHECK(json("entities/totem.json")["rules"].at(0).text() == "when died: add coins 2; spawn totem at self");
}

TEST_CASE("Rules follow an entity's new name, unless another still bears the old one") {
    const auto& words = logic::Vocabulary::common();
    Level level = hallWith("when used: open gate");
    level.entities.put({3, "door", {3.5, 0, 0.5}, {{"name", "gate"}}});
    logic::renameEntities(level, {3}, "side", words);
    CHECK(ruleOf(level) == "when used: open gate");
    logic::renameEntities(level, {gate}, "front door", words);
    CHECK(ruleOf(level) == "when used: open \"front door\"");
    CHECK(logic::ensureName(level, lever, kindOf(level).schema()) == "switch1");
    CHECK(logic::ensureName(level, 3, kindOf(level).schema()) == "side");
}

TEST_CASE("An entity knows what it sets off and what sets it off, through links too") {
    Level level = hallWith("when used: open gate; remove self");
    level.entities.put({3, "trigger", {1.5, 0, 0.5}, {{"targets", Value::List{idText(gate)}}}});
    const auto program = kindOf(level).program(level, stockAssets());
    using List = std::vector<logic::Connection>;
    CHECK((logic::connectionsOf(gate, *program, kindOf(level).schema()).setOffBy == List{{lever, "open"}, {3}}));
    CHECK((logic::connectionsOf(lever, *program, kindOf(level).schema()).setsOff == List{{gate, "open"}}));
}
