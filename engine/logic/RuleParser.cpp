#include "engine/logic/RuleParser.h"

#include "engine/core/Spelling.h"
#include "engine/core/Text.h"
#include "engine/logic/Tokens.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace diorama::logic {
namespace {

constexpr int deepestBrackets = 16;
constexpr double mostSeconds = 24 * 60 * 60;
/// In the order of `Condition::Type`.
constexpr std::array<std::string_view, 6> comparisons{"==", "!=", "<", "<=", ">", ">="};
/// In the order of `Operand::Type`, from `Alive`.
constexpr std::array<std::string_view, 3> functions{"alive", "health", "random"};

Message describe(const Expectation& expectation) {
    if (!expectation.word.empty() && expectation.role == Role::Keyword) {
        return Message::tr("“%1”").arg(expectation.word);
    }
    switch (expectation.role) {
    case Role::Event:
        return Message::tr("an event");
    case Role::Action:
        return Message::tr("an action");
    case Role::Function:
    case Role::CounterRead:
    case Role::CounterChanged:
        return Message::tr("a counter");
    case Role::Number:
        return Message::tr("a number");
    case Role::Text:
        return Message::tr("a text in quotes");
    case Role::Sound:
    case Role::Level:
        return Message::tr("a file's path in quotes");
    default:
        return Message::tr("a name");
    }
}

/// Reads one rule from left to right. After its first fault it only sees the end, so no step has to check the last.
class Parser {
public:
    Parser(std::string_view text, std::vector<Token> tokens, const Vocabulary& vocabulary)
        : text_(text), tokens_(std::move(tokens)), vocabulary_(vocabulary) {}

    ParsedRule parse() {
        Rule rule;
        rule.once = accept("once");
        if (!rule.once) {
            require("when");
        }
        readTrigger(rule);
        if (accept("if")) {
            rule.guard = readCondition(0);
        }
        require(":");
        rule.actions = readActions();
        if (!rule.guard && isNext("else")) {
            refuse(Message::tr("“else” needs an “if” before the colon"));
        } else if (rule.guard && accept("else")) {
            rule.otherwise = readActions();
        }
        if (next().type != Token::Type::End) {
            refuseNext();
        }
        return {fault_ ? Result<Rule>(fail(*fault_)) : std::move(rule), std::move(mentions_), std::move(expected_),
                tokens_[at_].first};
    }

private:
    const Token& next(std::size_t ahead = 0) const {
        return fault_ ? tokens_.back() : tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
    }

    bool isNext(std::string_view word, std::size_t ahead = 0) const {
        const Token& token = next(ahead);
        return (token.type == Token::Type::Word || token.type == Token::Type::Symbol) && token.text == word;
    }

    bool isPlainWord(std::size_t ahead = 0) const {
        return next(ahead).type == Token::Type::Word && !isReserved(next(ahead).text);
    }

    void expect(Role role, std::string_view word = {}) {
        if (!fault_) {
            expected_.push_back({role, std::string(word)});
        }
    }

    std::string take(Role role) {
        const Token& token = tokens_[at_++];
        const bool keepsCase = role == Role::Text || role == Role::Sound || role == Role::Level;
        mentions_.push_back({role, keepsCase ? token.text : lowerCase(token.text), token.first, token.length});
        expected_.clear();
        return mentions_.back().text;
    }

    bool accept(std::string_view word, Role role = Role::Keyword) {
        if (!isNext(word)) {
            expect(role, word);
            return false;
        }
        take(role);
        return true;
    }

    void require(std::string_view word) {
        if (!accept(word)) {
            refuseNext();
        }
    }

    void refuse(Message cause) {
        if (!fault_) {
            fault_ = Error{std::move(cause), {}, 0, static_cast<int>(tokens_[at_].first) + 1};
        }
    }

    /// Nothing that was expected stands next.
    void refuseNext() {
        const Token& token = next();
        const std::string_view written = text_.substr(token.first, token.length);
        std::vector<std::string> words;
        for (const Expectation& expectation : expected_) {
            if (!expectation.word.empty() && isWordByte(expectation.word.front())) {
                words.push_back(expectation.word);
            }
        }
        const std::string nearest = token.type == Token::Type::Word ? nearestWord(token.text, words) : "";
        if (!nearest.empty()) {
            refuse(Message::tr("“%1” is not known here; did you mean “%2”?").arg(written).arg(nearest));
        } else if (expected_.empty()) {
            refuse(Message::tr("“%1” cannot stand here").arg(written));
        } else if (token.type == Token::Type::End) {
            refuse(Message::tr("the rule ends where %1 should follow").arg(describe(expected_.back())));
        } else {
            refuse(Message::tr("%1 should stand in the place of “%2”").arg(describe(expected_.back())).arg(written));
        }
    }

    std::string readWord(Role role) {
        if (isPlainWord() || (next().type == Token::Type::Quoted && !next().text.empty())) {
            return take(role);
        }
        expect(role);
        refuseNext();
        return {};
    }

    Name readName() {
        if (accept("self")) {
            return {Name::Type::Self};
        }
        return accept("player") ? Name{Name::Type::Player} : Name{Name::Type::Named, readWord(Role::Name)};
    }

    std::string readText(Role role) {
        if (next().type != Token::Type::Quoted) {
            expect(role);
            refuseNext();
            return {};
        }
        const std::size_t start = next().first;
        const std::string_view written = text_.substr(start, role == Role::Text ? next().length : 0);
        std::string text = take(role);
        for (const Placeholder& placeholder : placeholdersIn(written)) {
            const std::size_t size = placeholder.counter.counter.size();
            const std::size_t end = start + placeholder.first + placeholder.length - 1;
            mentions_.push_back({Role::CounterRead, placeholder.counter.counter, end - size, size});
        }
        return text;
    }

    /// Times `scale`, which must make it whole unless `scale` is above 1.
    int readNumber(double least, double most, int scale = 1) {
        const std::optional<double> number =
            next().type == Token::Type::Number ? parseNumber(next().text) : std::nullopt;
        if (!number) {
            expect(Role::Number);
            refuseNext();
        } else if (*number < least || *number > most) {
            refuse(Message::tr("this number must be from %1 to %2").arg(least).arg(most));
        } else if (scale == 1 && *number != std::floor(*number)) {
            refuse(Message::tr("counters hold whole numbers only"));
        } else {
            take(Role::Number);
            return static_cast<int>(std::lround(*number * scale));
        }
        return 0;
    }

    Operand readCounter(Role role) {
        Operand counter{Operand::Type::Counter};
        expect(Role::Keyword, "self");
        if (isNext(".", 1) || isNext("self")) {
            counter.name = readName();
            require(".");
        }
        counter.counter = readWord(role);
        // A player's counters are named like any other.
        if (counter.name.type == Name::Type::Player) {
            counter.name = {};
        }
        return counter;
    }

    Operand readOperand() {
        if (next().type == Token::Type::Number) {
            return {Operand::Type::Number, readNumber(INT32_MIN, INT32_MAX)};
        }
        expect(Role::Number);
        for (std::size_t index = 0; index < functions.size(); ++index) {
            expect(Role::Function, functions[index]);
            if (!isNext(functions[index]) || !isNext("(", 1)) {
                continue;
            }
            take(Role::Function);
            take(Role::Keyword);
            Operand call{static_cast<Operand::Type>(static_cast<std::size_t>(Operand::Type::Alive) + index)};
            if (call.type == Operand::Type::Random) {
                call.number = readNumber(1, INT32_MAX);
            } else {
                call.name = readName();
            }
            require(")");
            return call;
        }
        if (isNext("(", 1)) {
            refuseNext();
        }
        return readCounter(Role::CounterRead);
    }

    Condition readComparison(int depth) {
        if (depth > deepestBrackets) {
            refuse(Message::tr("a condition can be nested at most %1 deep").arg(deepestBrackets));
        }
        if (accept("not")) {
            return {Condition::Type::Not, {}, {}, {readComparison(depth + 1)}};
        }
        if (accept("(")) {
            Condition inner = readCondition(depth + 1);
            require(")");
            return inner;
        }
        Condition comparison{Condition::Type::Equal, readOperand()};
        const auto symbol =
            std::find_if(comparisons.rbegin(), comparisons.rend(), [&](auto each) { return accept(each); });
        if (symbol == comparisons.rend()) {
            refuseNext();
            return comparison;
        }
        comparison.type = static_cast<Condition::Type>(comparisons.rend() - symbol - 1);
        comparison.right = readOperand();
        return comparison;
    }

    /// "and" binds more tightly than "or".
    Condition readCondition(int depth, Condition::Type joint = Condition::Type::Or) {
        const bool isOr = joint == Condition::Type::Or;
        Condition joined{joint};
        do {
            joined.parts.push_back(isOr ? readCondition(depth, Condition::Type::And) : readComparison(depth));
        } while (accept(isOr ? "or" : "and"));
        return joined.parts.size() == 1 ? std::move(joined.parts.front()) : std::move(joined);
    }

    void expectEvents(bool hasSubject) {
        for (const EventSpec& event : vocabulary_.events) {
            if (event.hasSubject || !hasSubject) {
                expect(Role::Event, event.word);
            }
        }
    }

    void readTrigger(Rule& rule) {
        const bool endsAfterOne = isNext(":", 1) || isNext("if", 1) || next(1).type == Token::Type::End;
        const bool isEvent = isPlainWord() && vocabulary_.event(next().text) != nullptr;
        const bool isName = isPlainWord() || next().type == Token::Type::Quoted || isNext("self") || isNext("player");
        expectEvents(false);
        expect(Role::Name);
        if (isEvent && (endsAfterOne || next(1).type == Token::Type::Number)) {
            rule.event = vocabulary_.event(take(Role::Event));
            if (rule.event->word == "every") {
                rule.period = readNumber(0.01, mostSeconds, 1000);
            }
        } else if (isName && (isPlainWord(1) || next(1).type == Token::Type::End)) {
            rule.subject = readName();
            rule.event = isPlainWord() ? vocabulary_.event(next().text) : nullptr;
            if (rule.event != nullptr && rule.event->hasSubject) {
                take(Role::Event);
                return;
            }
            // A name alone may yet become a counter's.
            std::for_each(comparisons.begin(), comparisons.end(), [&](auto symbol) { expect(Role::Keyword, symbol); });
            expectEvents(true);
            refuseNext();
        } else if (isName && (endsAfterOne || next(1).type == Token::Type::Number)) {
            expectEvents(false);
            refuseNext();
        } else {
            rule.condition = readCondition(0);
        }
    }

    Argument readArgument(const Parameter& parameter) {
        using Type = Parameter::Type;
        Argument argument{true};
        switch (parameter.type) {
        case Type::Counter:
            argument.operand = readCounter(Role::CounterChanged);
            break;
        case Type::Amount:
            argument.operand = readOperand();
            break;
        case Type::Seconds:
            argument.operand.number = readNumber(0, mostSeconds, 1000);
            break;
        case Type::Targets:
        case Type::Place:
            argument.name = readName();
            break;
        case Type::EntityType:
            argument.name = {Name::Type::Named, readWord(Role::EntityType)};
            break;
        case Type::NewName:
        case Type::Entrance:
            argument.name = {Name::Type::Named,
                             readWord(parameter.type == Type::NewName ? Role::NewName : Role::Entrance)};
            break;
        case Type::Answers:
            do {
                if (argument.texts.size() == mostAnswers) {
                    refuse(Message::tr("a question can have at most %1 answers").arg(mostAnswers));
                }
                argument.texts.push_back(readText(Role::Text));
                expect(Role::Text);
            } while (next().type == Token::Type::Quoted);
            break;
        case Type::Text:
            argument.texts.push_back(readText(Role::Text));
            break;
        case Type::Sound:
        case Type::Level:
            argument.texts.push_back(readText(parameter.type == Type::Sound ? Role::Sound : Role::Level));
            break;
        }
        return argument;
    }

    Action readAction() {
        const auto& specs = vocabulary_.actions;
        const auto spec =
            std::find_if(specs.begin(), specs.end(), [&](auto& each) { return accept(each.word, Role::Action); });
        if (spec == specs.end()) {
            refuseNext();
            return {};
        }
        Action action{&*spec};
        for (const Parameter& parameter : spec->parameters) {
            const bool isGiven = parameter.keyword.empty() || accept(parameter.keyword);
            if (!isGiven && !parameter.optional) {
                refuseNext();
            }
            action.arguments.push_back(isGiven ? readArgument(parameter) : Argument());
        }
        return action;
    }

    std::vector<Action> readActions() {
        std::vector<Action> actions{readAction()};
        while (accept(";")) {
            if (next().type == Token::Type::End || isNext("else")) {
                // A semicolon may end the list, and another action could still follow.
                for (const ActionSpec& spec : vocabulary_.actions) {
                    expect(Role::Action, spec.word);
                }
                break;
            }
            actions.push_back(readAction());
        }
        return actions;
    }

    std::string_view text_;
    std::vector<Token> tokens_;
    const Vocabulary& vocabulary_;
    std::size_t at_ = 0;
    std::optional<Error> fault_;
    std::vector<Mention> mentions_;
    std::vector<Expectation> expected_;
};

} // namespace

ParsedRule parseRule(std::string_view text, const Vocabulary& vocabulary) {
    Result<std::vector<Token>> tokens = tokenise(text);
    if (tokens) {
        return Parser(text, std::move(*tokens), vocabulary).parse();
    }
    // What comes before the fault is still worth colouring and completing, as while a text is being typed.
    const std::string_view before = text.substr(0, static_cast<std::size_t>(tokens.error().column - 1));
    ParsedRule parsed = Parser(before, tokenise(before).value_or(std::vector<Token>(1)), vocabulary).parse();
    parsed.rule = fail(tokens.error());
    return parsed;
}

std::vector<Placeholder> placeholdersIn(std::string_view text) {
    constexpr std::string_view ofSelf = "self.";
    std::vector<Placeholder> placeholders;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find_first_of("{}", open + 1);
        if (close == std::string_view::npos || text[close] != '}') {
            continue;
        }
        Operand counter{Operand::Type::Counter, 0, lowerCase(text.substr(open + 1, close - open - 1))};
        if (counter.counter.starts_with(ofSelf)) {
            counter.counter.erase(0, ofSelf.size());
            counter.name.type = Name::Type::Self;
        }
        if (!counter.counter.empty() && std::all_of(counter.counter.begin(), counter.counter.end(), isWordByte)) {
            placeholders.push_back({std::move(counter), open, close + 1 - open});
        }
    }
    return placeholders;
}

} // namespace diorama::logic
