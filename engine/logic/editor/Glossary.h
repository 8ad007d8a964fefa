#pragma once

#include "engine/logic/Program.h"
#include "engine/world/Schema.h"

namespace diorama::logic {

/// Stands for a name or a counter that the designer has yet to choose.
constexpr std::string_view blankWord = "?";
/// A blank word, or a level that is not chosen yet.
bool isBlank(const Mention& mention);
/// Whether a line of a list of rules holds no rule.
bool isComment(std::string_view line);

/// All that a rule can name in one place, for menus and completion.
struct Glossary {
    std::vector<std::string> names;
    std::vector<std::string> counters;
    std::vector<EntityType> types;
    std::vector<std::string> sounds;
    std::vector<std::string> levels;

    /// Adds a level's names and counters, and its kind's types.
    void add(const Level& level, const Program& program, const Schema& schema);
    /// Adds the names that some rules give, and the counters that they use.
    void add(const ParsedRule& rule);
    /// Sorted, and without quotes.
    std::vector<std::string> wordsFor(Role role) const;
};

/// Sorted: those that entities bear, and those that rules give to what they spawn.
std::vector<std::string> namesIn(const Level& level, const Program& program);
std::vector<std::string> spawningTypes(std::span<const EntityType> types);

struct Completions {
    /// The byte at which the word that is being typed starts.
    std::size_t first = 0;
    /// As they are to be written.
    std::vector<std::string> words = {};
};

/// What could finish the last word of `typed`, which is a rule up to the caret.
Completions completionsOf(std::string_view typed, const Vocabulary& vocabulary, const Glossary& glossary);

} // namespace diorama::logic
