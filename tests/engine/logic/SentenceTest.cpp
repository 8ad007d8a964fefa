#include "engine/logic/editor/Sentence.h"
#include "engine/core/Random.h"
#include "engine/logic/editor/Glossary.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::logic;
using Words = std::vector<std::string>;

namespace {

const Vocabulary& words = Vocabulary::common();

const Phrase& phraseOf(const Sentence& sentence, std::string_view text) {
    const auto found = std::ranges::find(sentence.phrases(), text, &Phrase::text);
    REQUIRE(found != sentence.phrases().end());
    return *found;
}

std::string filled(const std::string& rule, std::string_view phrase, const std::string& typed) {
    const Sentence sentence(rule, words);
    phraseOf(sentence, phrase).fill(typed);
    return sentence.text();
}

std::string chosen(const std::string& rule, std::string_view phrase, std::string_view label) {
    const Sentence sentence(rule, words);
    const auto& options = phraseOf(sentence, phrase).options;
    const auto option = std::ranges::find(options, label, [](auto& each) { return each.label.text(); });
    REQUIRE(option != options.end());
    option->apply();
    return sentence.text();
}

} // namespace

TEST_CASE("A shop's rule is built from menus alone") {
    std::string rule = newRule(words.event("used"), true, *words.action("add"));
    rule = filled(filled(rule, "", "Gold"), "1", "-10");
    rule = filled(filled(chosen(rule, "+", "if…"), "", "gold"), "1", "10");
    rule = filled(chosen(rule, "+", "else…"), "", "Only \"{gold}\"?");
    rule = filled(chosen(rule, "+", "wait"), "1", "0,5");
    CHECK(rule == R"(when used if gold >= 10: add gold -10; wait 0.5 else say "Only \"{gold}\"?")");
    CHECK(chosen(rule, "if", "Leave out") == "when used: add gold -10; wait 0.5");
}

TEST_CASE("A menu changes one thing, and keeps the rest and the comment") {
    CHECK(chosen("when used: open gate # main", "open", "close") == "when used: close gate # main");
    CHECK(chosen("when a > 1 and b < 2: win", ">", "and…") == "when a > 1 and \"?\" >= 1 and b < 2: win");
    CHECK(chosen("when a > 1 and b < 2: win", "<", "Leave out") == "when a > 1: win");
    CHECK(chosen("when lever used: win; lose", "lose", "Do it earlier") == "when lever used: lose; win");
    CHECK(chosen("when lever used: win", "used", "every") == "when every 10: win");
}

TEST_CASE("Whatever is chosen from the menus, the rule parses") {
    Random random(GENERATE(1, 2, 3));
    for (const ActionSpec& action : words.actions) {
        std::string rule = newRule(nullptr, false, action);
        for (int step = 0; step < 25; ++step) {
            const Sentence sentence(rule, words);
            const Phrase& phrase = sentence.phrases()[random.below(static_cast<int>(sentence.phrases().size()))];
            if (phrase.fill && random.below(2) == 0) {
                phrase.fill(Words{"7", "when", "two words", "used", ""}[random.below(5)]);
            } else if (!phrase.options.empty()) {
                phrase.options[random.below(static_cast<int>(phrase.options.size()))].apply();
            }
            rule = sentence.text();
            INFO(rule);
            test::must(parseRule(rule, words).rule);
        }
    }
}

TEST_CASE("Completion offers what can stand at the caret") {
    const Glossary glossary{{"gate", "old door"}, {"gold"}, {}, {"sounds/music/battle.music.json"}, {}};
    const auto offered = [&](std::string_view typed) { return completionsOf(typed, words, glossary).words; };
    CHECK(offered("when us") == Words{"used"});
    CHECK(offered("when used: open g") == Words{"gate"});
    CHECK(offered("when used: add g") == Words{"gold"});
    CHECK(offered("when used: open old") == Words{"\"old door\""});
    CHECK(offered("when used: music \"batt") == Words{"\"sounds/music/battle.music.json\""});
    CHECK(completionsOf("when used: music \"batt", words, glossary).first == 17);
    CHECK(offered("when used: say \"op").empty());
    CHECK(offered("when used: opne ga").empty());
}
