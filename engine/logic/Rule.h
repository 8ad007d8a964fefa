#pragma once

#include "engine/core/Ticks.h"
#include "engine/logic/Vocabulary.h"
#include "engine/world/Entity.h"

#include <optional>

/// A rule, parsed. Names of entities and counters are in lower case here.
namespace diorama::logic {

/// Whom a rule speaks of.
struct Name {
    enum class Type : std::uint8_t {
        None,
        Named,
        Self,
        Player,
        Id, ///< Only in the rules that stand for links.
    };

    Type type = Type::None;
    std::string text = {};
    EntityId id = noEntity;

    bool operator==(const Name&) const = default;
};

/// A whole number that a rule reads.
struct Operand {
    enum class Type : std::uint8_t { Number, Counter, Alive, Health, Random };

    Type type = Type::Number;
    /// The number itself, or how many values `random` has.
    int number = 0;
    std::string counter = {};
    /// Whom `alive` or `health` is about, or whose counter it is, as in `self.phase`.
    Name name = {};

    bool operator==(const Operand&) const = default;
};

struct Condition {
    enum class Type : std::uint8_t { Equal, Unequal, Less, AtMost, More, AtLeast, And, Or, Not };

    Type type = Type::Equal;
    /// Of a comparison.
    Operand left = {};
    Operand right = {};
    /// Of the other three.
    std::vector<Condition> parts = {};

    bool isComparison() const { return type < Type::And; }
    bool operator==(const Condition&) const = default;
};

/// What was written for a parameter. Its type says which member holds that.
struct Argument {
    bool isGiven = false;
    /// A counter, an amount, or seconds in thousandths.
    Operand operand = {};
    Name name = {};
    /// A text, the answers or a path, as written.
    std::vector<std::string> texts = {};

    bool operator==(const Argument&) const = default;
};

struct Action {
    const ActionSpec* spec = nullptr;
    /// One for each parameter.
    std::vector<Argument> arguments;

    bool operator==(const Action&) const = default;
};

struct Rule {
    bool once = false;
    /// Null if a condition sets it off.
    const EventSpec* event = nullptr;
    /// To whom the event must happen, if not to the rule's own entity.
    Name subject = {};
    /// Of `every`, in thousandths of a second.
    int period = 0;
    std::optional<Condition> condition = {};
    /// Its `if`.
    std::optional<Condition> guard = {};
    std::vector<Action> actions = {};
    std::vector<Action> otherwise = {};

    bool operator==(const Rule&) const = default;
};

constexpr int ticksOf(int thousandthsOfSecond) {
    return static_cast<int>((std::int64_t{thousandthsOfSecond} * ticksPerSecond + 500) / 1000);
}

/// Calls `visit` for each operand of a condition.
template <class Visit>
void forEachOperand(const Condition& condition, const Visit& visit) {
    if (condition.isComparison()) {
        visit(condition.left);
        visit(condition.right);
    }
    for (const Condition& part : condition.parts) {
        forEachOperand(part, visit);
    }
}

} // namespace diorama::logic
