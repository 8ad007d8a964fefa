#include "engine/core/Random.h"
#include "engine/logic/RuleParser.h"
#include "engine/logic/editor/RuleWriter.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::logic;
using namespace diorama::test;
using Catch::Contains;

namespace {

const std::vector<std::string> examples{
    "once entered: add plates 1", R"(when plates >= 2: open gate; say "Something grinds in the dark.")",
    "when alive(guards) == 0: open vault", "when used: open portcullis; wait 5; close portcullis",
    R"(when used if gold >= 10: add gold -10; add health 25 else say "You have only {gold}.")",
    R"(once health(self) < 100: spawn scarab at nest as guards; music "sounds/music/battle.music.json")",
    "when lever used: remove bars", "when every 30: spawn heavy at north",
    R"(when used: ask "Cross the river?" "Yes" "No" into answer)",
    R"(when answer == 1: go "maps/crypt.grid.json" at ferry)",
    R"(when not (a == 1 or self.b < boss.c) and random(3) != 0: wait 0.25; say "a \"#\"; b:\n\\")",
    R"(when "old gate" fired: teleport player at "if"; set "2" ворота)",
    // Only their places say what these words are.
    "when used used if open == health: open open; set set alive; move wait", "when every == 1: win"};

ParsedRule parse(std::string_view text) {
    return parseRule(text, Vocabulary::common());
}

bool expects(std::string_view text, Role role, std::string_view word = {}) {
    const ParsedRule parsed = parse(text);
    return parsed.stop == text.size() &&
           std::ranges::any_of(parsed.expected, [&](auto& one) { return one.role == role && one.word == word; });
}

} // namespace

TEST_CASE("A rule is written as it was read") {
    for (const std::string& text : examples) {
        CHECK(writeRule(must(parse(text).rule)) == text);
    }
}

TEST_CASE("A rule as people type it reads like a clean one") {
    const Rule clean = must(parse("when gold == 5: open gate").rule);
    for (const char* typed : {"WHEN Gold=+5 :Open GATE;", "\twhen\xC2\xA0(gold == 5): open \"Gate\" # at last\r"}) {
        CHECK((must(parse(typed).rule) == clean));
    }
}

TEST_CASE("A fault in a rule has its column and its cause") {
    const auto [text, fault] = GENERATE(table<std::string, std::string>({
        {"wen used: win", "1: “wen” is not known here; did you mean “when”?"},
        {"when usde: win", "6: “usde” is not known here; did you mean “used”?"},
        {"when lever usde: win", "12: “usde” is not known here; did you mean “used”?"},
        {"when evry 5: win", "did you mean “every”?"},
        {"when alve(a) == 0: win", "did you mean “alive”?"},
        {"when used: opne gate", "12: “opne” is not known here; did you mean “open”?"},
        {"when used: open", "ends where a name should follow"},
        {"when used: open gate close door", "22: “;” should stand in the place of “close”"},
        {"when used: spawn rat", "ends where “at” should follow"},
        {"when used: say “Hi”", "straight double quotes"},
        {"when used: say \"Hi", "no closing quote"},
        {"when used: wait 1,5", "decimal point"},
        {"when used: add gold 1.5", "whole numbers"},
        {"when used: add gold 99999999999", "must be from"},
        {"when used: win else lose", "needs an “if”"},
        {"when " + std::string(99, '(') + "a == 1", "nested at most"},
    }));
    CHECK_THAT(errorOf(parse(text).rule), Contains(fault));
}

TEST_CASE("The parser says what can come next") {
    CHECK(expects("when ", Role::Event, "used"));
    CHECK(expects("when ", Role::Name));
    CHECK(expects("when ", Role::CounterRead));
    CHECK(expects("when lever ", Role::Event, "used"));
    CHECK(expects("when gold ", Role::Keyword, ">="));
    CHECK(expects("when used: ", Role::Action, "open"));
    CHECK(expects("when used: win; ", Role::Action, "open"));
    CHECK(expects("when used: spawn ", Role::EntityType));
    CHECK(expects("when used: spawn rat at nest ", Role::Keyword, "as"));
    CHECK_FALSE(expects("when used: ", Role::Event, "used"));
}

TEST_CASE("Whatever is typed either has a fault, or is written back to the same rule") {
    Random random{7};
    int sound = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        std::string text = examples[random.below(static_cast<int>(examples.size()))];
        const std::string& other = examples[random.below(static_cast<int>(examples.size()))];
        const int from = random.below(static_cast<int>(other.size()));
        const std::string piece = other.substr(from, random.below(8));
        const int at = random.below(static_cast<int>(text.size()));
        text.replace(at, random.below(6), piece);
        INFO(text);
        const ParsedRule parsed = parse(text);
        for (const Mention& mention : parsed.mentions) {
            REQUIRE(mention.first + mention.length <= text.size());
        }
        if (parsed.rule) {
            REQUIRE((must(parse(writeRule(*parsed.rule)).rule) == *parsed.rule));
            ++sound;
        }
    }
    CHECK(sound > 300);
}
