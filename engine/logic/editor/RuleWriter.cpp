#include "engine/logic/editor/RuleWriter.h"

#include "engine/core/Text.h"
#include "engine/logic/Tokens.h"

#include <fmt/format.h>

#include <array>

namespace diorama::logic {
namespace {

std::string write(const Name& name) {
    switch (name.type) {
    case Name::Type::Self:
        return "self";
    case Name::Type::Player:
        return "player";
    default:
        return writeName(name.text);
    }
}

std::string writeSeconds(int thousandths) {
    return fmt::to_string(thousandths / 1000.0);
}

std::string write(const Operand& operand) {
    switch (operand.type) {
    case Operand::Type::Counter:
        return (operand.name.type == Name::Type::None ? "" : write(operand.name) + ".") + writeName(operand.counter);
    case Operand::Type::Alive:
        return "alive(" + write(operand.name) + ")";
    case Operand::Type::Health:
        return "health(" + write(operand.name) + ")";
    case Operand::Type::Random:
        return fmt::format("random({})", operand.number);
    case Operand::Type::Number:
        break;
    }
    return std::to_string(operand.number);
}

std::string write(const Condition& condition) {
    constexpr std::array<std::string_view, 9> joints{" == ", " != ",  " < ",  " <= ", " > ",
                                                     " >= ", " and ", " or ", "not "};
    const std::string joint(joints[static_cast<std::size_t>(condition.type)]);
    if (condition.isComparison()) {
        return write(condition.left) + joint + write(condition.right);
    }
    std::string text;
    for (const Condition& part : condition.parts) {
        const bool bindsTighter = part.isComparison() || part.type == Condition::Type::Not ||
                                  (part.type == Condition::Type::And && condition.type == Condition::Type::Or);
        text += text.empty() && condition.type != Condition::Type::Not ? "" : joint;
        text += bindsTighter ? write(part) : "(" + write(part) + ")";
    }
    return text;
}

std::string write(const Parameter& parameter, const Argument& argument) {
    std::string text = parameter.keyword.empty() ? "" : " " + std::string(parameter.keyword);
    if (parameter.type == Parameter::Type::Seconds) {
        return text + " " + writeSeconds(argument.operand.number);
    }
    if (parameter.type == Parameter::Type::Counter || parameter.type == Parameter::Type::Amount) {
        return text + " " + write(argument.operand);
    }
    for (const std::string& each : argument.texts) {
        text += " " + writeText(each);
    }
    return argument.name.type == Name::Type::None ? text : text + " " + write(argument.name);
}

std::string write(const std::vector<Action>& actions) {
    std::string text;
    for (const Action& action : actions) {
        text.append(text.empty() ? "" : "; ").append(action.spec->word);
        for (std::size_t index = 0; index < action.arguments.size(); ++index) {
            text +=
                action.arguments[index].isGiven ? write(action.spec->parameters[index], action.arguments[index]) : "";
        }
    }
    return text;
}

} // namespace

std::string writeRule(const Rule& rule) {
    std::string text = rule.once ? "once " : "when ";
    if (rule.event == nullptr) {
        text += write(*rule.condition);
    } else {
        text.append(rule.subject.type == Name::Type::None ? "" : write(rule.subject) + " ").append(rule.event->word);
        text += rule.period > 0 ? " " + writeSeconds(rule.period) : "";
    }
    text += (rule.guard ? " if " + write(*rule.guard) : "") + ": " + write(rule.actions);
    return rule.otherwise.empty() ? text : text + " else " + write(rule.otherwise);
}

std::string writeOperand(const Operand& operand) {
    return write(operand);
}

std::string writeName(std::string_view name) {
    const Result<std::vector<Token>> tokens = tokenise(name);
    const bool isWord = tokens && tokens->front().type == Token::Type::Word && tokens->front().length == name.size();
    return isWord && !isReserved(lowerCase(name)) ? std::string(name) : writeText(name);
}

std::string writeText(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text) {
        quoted += byte == '"' || byte == '\\' || byte == '\n' ? "\\" : "";
        quoted += byte == '\n' ? 'n' : byte;
    }
    return quoted + '"';
}

} // namespace diorama::logic
