#include "engine/logic/editor/Wiring.h"
#include "engine/logic/editor/RuleRenaming.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::logic;

namespace {

/// Two levers that open a gate, for a price in the game's own gold.
Level twoLevers() {
    const Value::List lever{"once used if gold > 0: add Pulled 1; add gold -1; fire alarm"};
    Level level;
    level.entities.put({1, "switch", {}, {{"rules", lever}}});
    level.entities.put({2, "switch", {}, {{"rules", lever}}});
    level.entities.put(
        {3, "door", {}, {{"name", "Gate"}, {"rules", "when pulled == 2: open gate; say \"{pulled}!\""}}});
    level.entities.put({4, "lamp", {}, {{"name", "alarm"}}});
    return level;
}

} // namespace

TEST_CASE("Wires lead from what sets a rule off, through counters, to what it acts on") {
    std::set<std::pair<EntityId, EntityId>> ends;
    for (const Wire& wire : wiresOf(Program(twoLevers(), {}))) {
        ends.emplace(wire.from, wire.to);
    }
    CHECK(ends == std::set<std::pair<EntityId, EntityId>>{{1, 3}, {2, 3}, {1, 4}, {2, 4}});
}

TEST_CASE("Renaming changes only the words of that namespace") {
    const std::string rule = "when GATE  used if gate>1: open gate; say \"gate {gate}\" # gate";
    CHECK(renamedIn(rule, Vocabulary::common(), Namespace::Entities, {{"gate", "old door"}}) ==
          "when \"old door\"  used if gate>1: open \"old door\"; say \"gate {gate}\" # gate");
    CHECK(renamedIn(rule, Vocabulary::common(), Namespace::Counters, {{"gate", "n"}}) ==
          "when GATE  used if n>1: open gate; say \"gate {n}\" # gate");
}

TEST_CASE("A pasted group works on itself, and still on what lies outside it") {
    const Level level = twoLevers();
    std::vector<Entity> pasted{level.entities[0], level.entities[1], level.entities[2]};
    keepWiringInside(pasted, Program(level, {.counters = {{"gold"}}}));
    CHECK(pasted[1].properties["rules"].at(0).text() ==
          "once used if gold > 0: add pulled2 1; add gold -1; fire alarm");
    CHECK(pasted[2].properties["rules"].text() == "when pulled2 == 2: open gate2; say \"{pulled2}!\"");
    CHECK(pasted[2].properties["name"].text() == "gate2");

    std::vector<Entity> lever{level.entities[0]};
    keepWiringInside(lever, Program(level, {.counters = {{"gold"}}}));
    CHECK((lever[0] == level.entities[0]));
}
