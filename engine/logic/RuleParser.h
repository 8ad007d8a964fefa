#pragma once

#include "engine/core/Result.h"
#include "engine/logic/Rule.h"

namespace diorama::logic {

/// What a piece of a rule stands for.
enum class Role : std::uint8_t {
    Keyword, ///< Symbols too.
    Event,
    Action,
    Function,
    Number,
    CounterRead,
    CounterChanged,
    Name,
    NewName,
    EntityType,
    Entrance,
    Text,
    Sound,
    Level,
};

/// A piece of a rule, by which it is coloured, searched, checked and renamed.
struct Mention {
    Role role = Role::Keyword;
    /// Without quotes. A name or a counter is in lower case.
    std::string text;
    /// In bytes of the rule. A counter in braces lies within its text's own mention, and has no quotes.
    std::size_t first = 0;
    std::size_t length = 0;
};

/// Something that could stand next: this word or symbol, or with none, anything of the role.
struct Expectation {
    Role role = Role::Keyword;
    std::string word = {};
};

struct ParsedRule {
    /// An error has its column, and offers the nearest known word.
    Result<Rule> rule;
    /// In order, as far as the text made sense.
    std::vector<Mention> mentions = {};
    /// What could have stood where it stopped making sense, or at its end.
    std::vector<Expectation> expected = {};
    /// Where that is, in bytes.
    std::size_t stop = 0;
};

ParsedRule parseRule(std::string_view text, const Vocabulary& vocabulary);

/// A counter in braces, within a text.
struct Placeholder {
    Operand counter;
    /// With its braces.
    std::size_t first = 0;
    std::size_t length = 0;
};

/// Braces around anything but a counter, or `self.` and a counter, are only text.
std::vector<Placeholder> placeholdersIn(std::string_view text);

} // namespace diorama::logic
