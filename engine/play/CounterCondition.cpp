#include "engine/play/CounterCondition.h"

#include "engine/core/Text.h"
#include "engine/logic/RuleParser.h"

#include <algorithm>

namespace diorama {
namespace {

int numberOf(const logic::Operand& operand, const Properties& values) {
    if (operand.type != logic::Operand::Type::Counter) {
        return operand.number;
    }
    const Value& value = values[operand.counter];
    return value.integer(value.flag() || !value.text().empty() || !value.list().empty() ? 1 : 0);
}

bool holdsAmong(const logic::Condition& condition, const Properties& values) {
    using Type = logic::Condition::Type;
    if (condition.isComparison()) {
        const int left = numberOf(condition.left, values);
        const int right = numberOf(condition.right, values);
        const std::array results{left == right, left != right, left<right, left <= right, left> right, left >= right};
        return results[static_cast<std::size_t>(condition.type)];
    }
    std::size_t count = 0;
    for (const logic::Condition& part : condition.parts) {
        count += holdsAmong(part, values) ? 1 : 0;
    }
    return condition.type == Type::And ? count == condition.parts.size() : (count > 0) == (condition.type == Type::Or);
}

Result<std::optional<logic::Condition>> parseCondition(std::string_view text) {
    constexpr int mostBareCounters = 32;
    // As an `if`, no word of it can be taken for an event.
    std::string rule = "when start if " + std::string(text) + " : win";
    logic::ParsedRule parsed = logic::parseRule(rule, logic::Vocabulary::common());
    const auto isMore = [](const logic::Expectation& next) { return next.word == ">"; };
    for (int count = 0; count < mostBareCounters && !parsed.rule &&
                        std::any_of(parsed.expected.begin(), parsed.expected.end(), isMore);
         ++count) {
        rule.insert(std::min(parsed.stop, rule.size()), " > 0 ");
        parsed = logic::parseRule(rule, logic::Vocabulary::common());
    }
    const auto isFunction = [](const logic::Mention& mention) { return mention.role == logic::Role::Function; };
    if (!parsed.rule || std::any_of(parsed.mentions.begin(), parsed.mentions.end(), isFunction)) {
        return fail(Message::tr("“%1” is not a condition of counters, such as gold >= 10").arg(text));
    }
    return parsed.rule->guard;
}

} // namespace

CounterCondition::CounterCondition(std::string_view text) {
    if (!trimmed(text).empty()) {
        parsed_ = parseCondition(text);
    }
}

bool CounterCondition::holds(const Properties& values) const {
    return parsed_ && (!*parsed_ || holdsAmong(**parsed_, values));
}

std::string withValues(std::string_view text, const Properties& values) {
    std::string filled;
    std::size_t done = 0;
    for (const logic::Placeholder& placeholder : logic::placeholdersIn(text)) {
        if (const Value& value = values[placeholder.counter.counter]; !value.isNull()) {
            filled.append(text.substr(done, placeholder.first - done));
            filled.append(value.isText() ? value.text() : std::to_string(value.integer()));
            done = placeholder.first + placeholder.length;
        }
    }
    return filled.append(text.substr(done));
}

} // namespace diorama
