#include "engine/core/Json.h"
#include "engine/logic/RunRules.h"
#include "engine/world/StateFields.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::logic;
using namespace diorama::test;
using Lines = std::vector<std::string>;

namespace {

Value rules(const Lines& texts) {
    return Value::List(texts.begin(), texts.end());
}

/// A game with nothing but health, which writes down what it is told to do.
struct Table final : Host {
    int playerCount() const override { return static_cast<int>(playerHealth.size()); }
    Presence presence(EntityId entity) const override {
        return health(entity) > 0 ? Presence::Present : Presence::Gone;
    }
    int health(EntityId entity) const override { return healths.contains(entity) ? healths.at(entity) : 0; }
    std::optional<int> counter(std::string_view name, int player) const override {
        return name == "health" ? std::optional(playerHealth.at(player)) : std::nullopt;
    }
    void setCounter(std::string_view /*name*/, int player, int value) override { playerHealth.at(player) = value; }
    void perform(const Command& command) override {
        done.push_back(std::string(command.word) +
                       (command.target.exists() ? " " + idText(command.target.entity) : ""));
        if (command.word == "remove") {
            healths.erase(command.target.entity);
        }
    }
    bool spawn(EntityId id, const Command& /*command*/) override { return healths.emplace(id, 10).second; }
    void trace(const Trace& trace) override {
        if (trace.result == Trace::Result::Stopped) {
            faults.push_back(trace.cause.text());
        }
    }

    void put(EntityId id, const std::string& type, const std::string& name, const Lines& own = {}) {
        level.entities.put({id, type, {}, {{"name", name}, {"rules", rules(own)}}});
        healths[id] = 10;
    }
    /// Begins, or goes on after an edit.
    void load(const Lines& levelRules) {
        level.settings.set("rules", rules(levelRules));
        auto program =
            std::make_shared<Program>(level, Sources{.game = game,
                                                     .counters = {{"health", 100, 0, 100, CounterSpec::Scope::Player}},
                                                     .rulesOfType = [&](auto& type) { return rules(types[type]); }});
        for (const auto& rule : program->rules()) {
            must(rule->parsed.rule);
        }
        machine ? machine->adopt(program) : void(machine.emplace(program, 1));
    }
    /// What was done meanwhile.
    Lines run(int ticks = 1, int answer = 0) {
        for (int tick = 0; tick < ticks; ++tick) {
            runRules(*machine, *this, answer);
        }
        return std::exchange(done, {});
    }
    void kill(EntityId id) {
        healths.erase(id);
        machine->notice("died", id, 0);
    }
    int value(const std::string& name, int player = 0) const { return machine->counter(*this, name, player); }
    std::string said() const { return machine->state().said.at(0).filledIn(machine->state().said.at(0).text); }

    Level level;
    Value game;
    std::map<std::string, Lines> types;
    std::optional<Machine> machine;
    std::map<EntityId, int> healths;
    std::vector<int> playerHealth{50};
    Lines done;
    Lines faults;
};

} // namespace

TEST_CASE("Two plates open a gate, each counting once, and in the same tick") {
    Table table;
    table.types["plate"] = {"once entered: add plates 1"};
    table.put(1, "plate", "");
    table.put(2, "Plate", "");
    table.put(3, "door", "Gate");
    table.load({"when plates >= 2: open gate"});
    for (const EntityId plate : {1, 1}) {
        table.machine->notice("entered", plate, 0);
        CHECK(table.run().empty());
    }
    table.machine->notice("entered", 2, 0);
    CHECK(table.run() == Lines{"open 3"});
    CHECK(table.run(100).empty());
}

TEST_CASE("A condition sets a rule off at the start, and each time that it turns true") {
    Table table;
    table.load({"when health < 60: checkpoint"});
    CHECK(table.run(5) == Lines{"checkpoint"});
    table.playerHealth[0] = 70;
    CHECK(table.run().empty());
    table.playerHealth[0] = 20;
    CHECK(table.run(5) == Lines{"checkpoint"});
}

TEST_CASE("A type's id names all of the type, unless an entity bears that name") {
    Table table;
    table.put(1, "rat", "");
    table.put(2, "rat", "");
    const bool isBorne = GENERATE(true, false);
    table.put(3, "urn", isBorne ? "rat" : "");
    table.load({"when alive(rat) == 0: win", "when rat died: add dead 1"});
    table.run();
    table.kill(1);
    CHECK(table.run().empty());
    table.kill(2);
    CHECK(table.run() == (isBorne ? Lines{} : Lines{"win"}));
    CHECK(table.value("dead") == (isBorne ? 0 : 2));
}

TEST_CASE("Rules run in order of owner and id, and a pass tests before it acts") {
    Table table;
    table.game = Properties{{"rules", rules({"when start: set x 1; win"})}};
    table.types["rat"] = {"when start: open self"};
    table.put(2, "rat", "", {"when start: close self"});
    table.put(1, "rat", "", {"when start: close self"});
    table.load({"when start if x == 0: lose"});
    CHECK(table.run(2) == Lines{"win", "lose", "open 1", "close 1", "open 2", "close 2"});
}

TEST_CASE("A run that waits ends as it was written, though its rule is edited and its entity dies") {
    Table table;
    table.put(1, "lever", "", {"when used: open gate; wait 0.5; close gate"});
    table.put(2, "door", "gate");
    table.load({});
    table.machine->notice("used", 1, 0);
    CHECK(table.run() == Lines{"open 2"});
    CHECK_FALSE(table.machine->isAtRest());
    table.put(1, "lever", "");
    table.load({});
    table.kill(1);
    CHECK(table.run(29).empty());
    CHECK(table.run() == Lines{"close 2"});
    CHECK(table.machine->isAtRest());
}

TEST_CASE("A timer keeps time, and an edit to another rule does not run a spent one again") {
    Table table;
    table.load({"when every 0.5: add beats 1", "once beats == 1: win"});
    table.run(29);
    CHECK(table.value("beats") == 0);
    CHECK(table.run() == Lines{"win"});
    table.load({"when beats == 1: lose", "when every 0.5: add beats 1", "once beats == 1: win"});
    CHECK(table.run() == Lines{"lose"});
    table.run(59);
    CHECK(table.value("beats") == 3);
}

TEST_CASE("A shop takes gold, stops at a counter's limits, and says what is there") {
    Table table;
    table.game = must(parseJson(R"({"counters": {"Gold": {"start": 25, "most": 999}}})"));
    table.put(1, "trader", "",
              {R"(when used if gold >= 10: add gold -10; add health 40 else say "Only {Gold}, {x y}.")"});
    table.load({"when health == 100: add score 2147483647; add score 5"});
    for (int visit = 0; visit < 3; ++visit) {
        table.machine->notice("used", 1, 0);
        table.run();
    }
    CHECK(table.playerHealth[0] == 100);
    CHECK(table.value("score") == INT32_MAX);
    CHECK(table.said() == "Only 5, {x y}.");
}

TEST_CASE("A question holds back its run until it has one of its answers, and is asked once") {
    Table table;
    table.put(1, "ferryman", "", {R"(when used: ask "Cross?" "Yes" "No" into answer; checkpoint)"});
    table.load({"when answer == 2: lose"});
    for (int visit = 0; visit < 2; ++visit) {
        table.machine->notice("used", 1, 0);
        CHECK(table.run(10, 3).empty());
    }
    CHECK(table.machine->question().size() == 3);
    CHECK(table.run(1, 2) == Lines{"checkpoint", "lose"});
    CHECK(table.machine->question().empty());
}

TEST_CASE("With two players, a rule is about whoever set it off, or else about all") {
    Table table;
    table.playerHealth = {50, 20};
    table.put(1, "well", "", {"when used: add health 5"});
    table.load({"when health < 30: add health 1; add alarms 1"});
    table.machine->notice("used", 1, 1);
    table.run();
    CHECK(table.playerHealth == std::vector{51, 26});
    CHECK(table.value("alarms") == 1);
}

TEST_CASE("Spawned entities join their group, have their type's rules and counters, and are forgotten") {
    Table table;
    table.types["rat"] = {"when start: set self.age 7", "when self.age == 7: add born 1",
                          "when died: add ages self.age"};
    table.put(1, "marker", "nest");
    table.load({"when start: spawn rat at nest as guards; spawn rat at nest as guards",
                "when born > 0 and alive(guards) == 0: win"});
    CHECK(table.run().empty());
    CHECK(table.value("born") == 2);
    for (const Spawned& rat : std::vector(table.machine->state().spawned)) {
        table.kill(rat.id);
    }
    CHECK(table.run() == Lines{"win"});
    CHECK(table.value("ages") == 14);
    CHECK(table.machine->state().spawned.empty());
}

TEST_CASE("Rules that feed themselves are reported, and never hang") {
    Table table;
    table.types["rat"] = {"when start: spawn rat at self; spawn rat at self"};
    const auto [texts, fault] = GENERATE(Catch::Generators::table<Lines, std::string>({
        {{"when x == 0: set x 1", "when x == 1: set x 0"}, "as in a loop"},
        {{"when start: fire a", "when a fired: fire a; fire a"}, "in one tick"},
        {{"when start: spawn rat at a"}, "spawned entities"},
        {{"when start: fire a", "when a fired: wait 0.02; fire a; fire a"}, "waiting at once"},
    }));
    table.put(1, "marker", "a");
    table.load(texts);
    table.run(16);
    CHECK_THAT(table.faults.at(0), Catch::Contains(fault));
}

TEST_CASE("Saving and restoring at any tick changes nothing later, and a copy is left alone") {
    const Lines texts{"when random(20) == 0: add a 1; wait 0.2; spawn rat at player as pack",
                      R"(when a > 2 and alive(pack) > 1: remove pack; ask "{a}?" "x" "y" into b; set a 0; say "{b}")",
                      "once every 1 if b == 2: music \"m\"; add health -5 else add c random(9)"};
    const auto play = [&](int savedAt) {
        Table table;
        table.types["rat"] = {"when a == 2: add self.seen 1"};
        table.load(texts);
        const Machine fresh = *table.machine;
        std::vector<std::uint64_t> hashes;
        for (int tick = 0; tick < 400; ++tick) {
            if (tick == savedAt) {
                const std::string text =
                    toJson(StateFields::write([&](auto& fields) { table.machine->visitState(fields); }));
                table.machine = fresh;
                must(
                    StateFields::read(must(parseJson(text)), [&](auto& fields) { table.machine->visitState(fields); }));
            }
            table.run(1, tick % 50 == 0 ? 2 : 0);
            hashes.push_back(table.machine->hash());
        }
        CHECK(fresh.hash() == 0);
        CHECK(table.playerHealth[0] == 45);
        return hashes;
    };
    const std::vector<std::uint64_t> whole = play(-1);
    for (int tick = 0; tick < 400; tick += 13) {
        CHECK((play(tick) == whole));
    }
}
