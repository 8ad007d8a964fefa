#pragma once

#include "engine/logic/RuleParser.h"

#include <functional>

namespace diorama::logic {

/// One piece of a sentence, with all that a menu can make of it.
struct Phrase {
    enum class Break : std::uint8_t { None, Line, IndentedLine };

    struct Option {
        Message label;
        std::function<void()> apply;
        Message help = {};
        /// Options of different groups are set apart.
        int group = 0;
    };

    /// As it is written in the rule; empty while it is a blank.
    std::string text;
    Role role = Role::Keyword;
    std::vector<Option> options = {};
    /// If it holds a word, a number or a text: that as it is typed, without quotes, and the way to change it.
    std::string value = {};
    std::function<void(const std::string&)> fill = {};
    /// It is no part of the rule so far, and only offers to add one.
    bool isOffer = false;
    Break breakBefore = Break::None;
};

/// A rule as a row of phrases. It serves for one edit: after that only `text` may be used.
class Sentence {
public:
    /// `text` parses without a fault.
    Sentence(std::string_view text, const Vocabulary& vocabulary);
    Sentence(const Sentence&) = delete;
    Sentence& operator=(const Sentence&) = delete;

    const std::vector<Phrase>& phrases() const { return phrases_; }
    /// With its comment.
    std::string text() const;

private:
    Phrase& add(std::string text, Role role = Role::Keyword);
    void addTrigger();
    void addName(Name& name, Role role);
    void addOperand(Operand& operand, Role counterRole);
    void addCondition(Condition& condition, Condition* whole, const std::function<void()>& remove);
    void addComparison(Condition& condition, Condition* whole, const std::function<void()>& remove);
    void addActions(std::vector<Action>& actions);
    void addArgument(const Parameter& parameter, Argument& argument);
    void addTexts(const Parameter& parameter, std::vector<std::string>& texts);

    const Vocabulary& vocabulary_;
    Rule rule_;
    std::string comment_;
    std::vector<Phrase> phrases_;
};

/// A rule with blanks for all else. With no event, a condition sets it off. `isOwn` leaves out an event's subject.
std::string newRule(const EventSpec* event, bool isOwn, const ActionSpec& action);

} // namespace diorama::logic
