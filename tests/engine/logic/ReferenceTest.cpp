#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "engine/kinds/KindEditorRules.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::logic;
using namespace diorama::test;

namespace {

std::string formOf(const ActionSpec& action) {
    // In the order of `Parameter::Type`.
    constexpr std::array placeholders{"COUNTER", "AMOUNT",   "SECONDS",     "NAME",      "PLACE",     "TYPE",
                                      "NAME",    "\"TEXT\"", "\"ANSWER\"…", "\"SOUND\"", "\"LEVEL\"", "NAME"};
    std::string form(action.word);
    for (const Parameter& parameter : action.parameters) {
        const std::string part = std::string(parameter.keyword) + (parameter.keyword.empty() ? "" : " ") +
                                 placeholders.at(static_cast<std::size_t>(parameter.type));
        form += parameter.optional ? " [" + part + "]" : " " + part;
    }
    return form;
}

/// Nothing if every kind has the word.
std::string onlyIn(const std::function<bool(const Vocabulary&)>& has) {
    std::string kinds;
    for (const KindEditor* editor : allKindEditors()) {
        kinds += has(editor->kind().vocabulary()) ? (kinds.empty() ? "" : ", ") + editor->label().text() : "";
    }
    return has(Vocabulary::common()) ? "" : " (" + kinds + ")";
}

std::string reference() {
    std::string page = "## Events\n\n| Event | When |\n| --- | --- |\n";
    for (const EventSpec& event : vocabularyOfAllKinds().events) {
        page += "| `" + std::string(event.hasSubject ? "[NAME] " : "") + std::string(event.word) +
                (event.word == "every" ? " SECONDS" : "") + "` | " + event.help.text() +
                onlyIn([&](auto& words) { return words.event(event.word) != nullptr; }) + " |\n";
    }
    page += "\n## Actions\n\n| Action | What it does |\n| --- | --- |\n";
    for (const ActionSpec& action : vocabularyOfAllKinds().actions) {
        page += "| `" + formOf(action) + "` | " + action.help.text() +
                onlyIn([&](auto& words) { return words.action(action.word) != nullptr; }) + " |\n";
    }
    return page;
}

} // namespace

TEST_CASE("The manual's tables of events and actions are the vocabulary", "[reference]") {
    const Path file = sourceFolder() / "docs/rules.md";
    const std::string written = must(readFile(file));
    const std::string page = written.substr(0, written.find("## Events")) + reference();
    if (std::getenv("DIORAMA_UPDATE_DOCS") != nullptr) { // NOLINT(concurrency-mt-unsafe): no other thread runs
        must(writeFile(file, page));
    }
    CHECK(must(readFile(file)) == page);
}

TEST_CASE("The manual's examples are rules") {
    const std::string page = must(readFile(sourceFolder() / "docs/rules.md"));
    int count = 0;
    for (const std::string_view line : splitLines(page)) {
        if (line.starts_with("when ") || line.starts_with("once ")) {
            INFO(line);
            must(parseRule(trimmed(line), vocabularyOfAllKinds()).rule);
            ++count;
        }
    }
    CHECK(count > 5);
}
