#pragma once

#include "engine/core/Message.h"

#include <cstdint>

namespace diorama::logic {

/// One thing that follows an action's word.
struct Parameter {
    enum class Type : std::uint8_t {
        Counter, ///< One that the action changes.
        Amount,  ///< Anything that a condition can compare.
        Seconds,
        Targets, ///< A name; the action is done to each that bears it.
        Place,   ///< A name; the first that bears it says where.
        EntityType,
        NewName, ///< Given to what the action makes.
        Text,
        Answers, ///< One text or more.
        Sound,
        Level,
        Entrance, ///< A name in another level.
    };

    Type type = Type::Text;
    /// "at", "as" or "into", if one leads to it.
    std::string_view keyword = {};
    bool optional = false;
};

struct ActionSpec {
    std::string_view word;
    std::vector<Parameter> parameters;
    Message help;
};

struct EventSpec {
    std::string_view word;
    Message help;
    /// Whether it happens to an entity or a player, and not to the level.
    bool hasSubject = true;
};

/// The words of the rules. The parser, the forms, the completion and the manual's reference are made from it.
struct Vocabulary {
    std::vector<EventSpec> events;
    std::vector<ActionSpec> actions;

    /// What every kind knows. A kind adds to a copy, which must outlive all rules that are parsed with it.
    static const Vocabulary& common();

    /// Null if there is none. `word` is in lower case.
    const EventSpec* event(std::string_view word) const;
    const ActionSpec* action(std::string_view word) const;
};

/// These can never be a name without quotes. The list is closed, so that no new word breaks a designer's name.
bool isReserved(std::string_view lowerCaseWord);

constexpr std::size_t mostAnswers = 6;

} // namespace diorama::logic
