#include "engine/logic/editor/Glossary.h"

#include "engine/core/Text.h"
#include "engine/logic/Tokens.h"
#include "engine/logic/editor/RuleWriter.h"

#include <set>

namespace diorama::logic {
namespace {

std::vector<std::string> sortedOnce(const std::vector<std::string>& words) {
    std::set<std::string> set(words.begin(), words.end());
    set.erase("");
    set.erase(std::string(blankWord));
    return {set.begin(), set.end()};
}

/// That of an open quote, or else of the word at the end.
std::size_t startOfLastWord(std::string_view typed) {
    std::optional<std::size_t> quote;
    for (std::size_t at = 0; at < typed.size(); ++at) {
        if (typed[at] == '"') {
            quote = quote ? std::nullopt : std::optional(at);
        } else if (typed[at] == '\\' && quote) {
            ++at;
        }
    }
    std::size_t start = typed.size();
    while (start > 0 && isWordByte(typed[start - 1])) {
        --start;
    }
    return quote.value_or(start);
}

} // namespace

bool isBlank(const Mention& mention) {
    return mention.role == Role::Level ? mention.text.empty() : mention.role != Role::Text && mention.text == blankWord;
}

bool isComment(std::string_view line) {
    return trimmed(line).empty() || trimmed(line).starts_with('#');
}

void Glossary::add(const Level& level, const Program& program, const Schema& schema) {
    std::ranges::move(namesIn(level, program), std::back_inserter(names));
    std::ranges::transform(program.counters(), std::back_inserter(counters), &CounterSpec::name);
    std::ranges::copy(schema.entityTypes, std::back_inserter(types));
    for (const auto& rule : program.rules()) {
        add(rule->parsed);
    }
}

void Glossary::add(const ParsedRule& rule) {
    for (const Mention& mention : rule.mentions) {
        if (mention.role == Role::CounterRead || mention.role == Role::CounterChanged) {
            counters.push_back(mention.text);
        } else if (mention.role == Role::NewName) {
            names.push_back(mention.text);
        }
    }
}

std::vector<std::string> Glossary::wordsFor(Role role) const {
    switch (role) {
    case Role::CounterRead:
    case Role::CounterChanged:
        return sortedOnce(counters);
    case Role::Name:
    case Role::NewName:
        return sortedOnce(names);
    case Role::EntityType:
        return spawningTypes(types);
    case Role::Sound:
        return sortedOnce(sounds);
    case Role::Level:
        return sortedOnce(levels);
    default:
        return {};
    }
}

std::vector<std::string> namesIn(const Level& level, const Program& program) {
    Glossary found;
    found.names = program.moreNames();
    for (const Entity& entity : level.entities) {
        if (entity.properties.contains(nameKey)) {
            found.names.push_back(nameOf(entity));
        }
    }
    for (const auto& rule : program.rules()) {
        found.add(rule->parsed);
    }
    return sortedOnce(found.names);
}

std::vector<std::string> spawningTypes(std::span<const EntityType> types) {
    std::vector<std::string> keys;
    for (const EntityType& type : types) {
        if (type.spawns) {
            keys.push_back(lowerCase(type.key));
        }
    }
    return sortedOnce(keys);
}

Completions completionsOf(std::string_view typed, const Vocabulary& vocabulary, const Glossary& glossary) {
    Completions found{startOfLastWord(typed)};
    const std::string_view before = typed.substr(0, found.first);
    const ParsedRule parsed = parseRule(before, vocabulary);
    if (parsed.stop < before.size() && !trimmed(before.substr(parsed.stop)).empty()) {
        return found; // After a fault, or in a comment.
    }
    const std::string start = lowerCase(typed.substr(found.first));
    const auto offer = [&](const std::string& word) {
        const std::string lower = lowerCase(word);
        const bool isPath = word.starts_with('"');
        const bool fits = isPath ? lower.find(start.substr(start.starts_with('"') ? 1 : 0)) != std::string::npos
                                 : lower.starts_with(start);
        if (fits && lower != start && std::ranges::count(found.words, word) == 0) {
            found.words.push_back(word);
        }
    };
    for (const Expectation& expected : parsed.expected) {
        if (!expected.word.empty()) {
            if (isWordByte(expected.word.front())) {
                offer(expected.word);
            }
            continue;
        }
        for (const std::string& word : glossary.wordsFor(expected.role)) {
            offer(expected.role == Role::Sound || expected.role == Role::Level ? writeText(word) : writeName(word));
        }
        if (expected.role == Role::Name) {
            for (const std::string& type : spawningTypes(glossary.types)) {
                offer(writeName(type));
            }
        }
    }
    return found;
}

} // namespace diorama::logic
