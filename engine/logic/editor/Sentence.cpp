#include "engine/logic/editor/Sentence.h"

#include "engine/core/Text.h"
#include "engine/logic/editor/Glossary.h"
#include "engine/logic/editor/RuleWriter.h"

#include <fmt/format.h>

namespace diorama::logic {
namespace {

using Type = Parameter::Type;

Name blankName() {
    return {Name::Type::Named, std::string(blankWord)};
}

Operand blankCounter() {
    return {Operand::Type::Counter, 0, std::string(blankWord)};
}

Condition blankComparison() {
    return {Condition::Type::AtLeast, blankCounter(), {Operand::Type::Number, 1}};
}

Argument blankArgument(const Parameter& parameter) {
    switch (parameter.type) {
    case Type::Counter:
        return {true, blankCounter()};
    case Type::Amount:
        return {true, {Operand::Type::Number, 1}};
    case Type::Seconds:
        return {true, {Operand::Type::Number, 1000}};
    case Type::Text:
    case Type::Sound:
    case Type::Level:
        return {true, {}, {}, {""}};
    case Type::Answers:
        return {true, {}, {}, {"", ""}};
    default:
        return {true, {}, blankName()};
    }
}

/// It keeps each argument of `earlier` that fits.
Action newAction(const ActionSpec& spec, const Action& earlier = {}) {
    Action action{&spec};
    for (const Parameter& parameter : spec.parameters) {
        const std::size_t index = action.arguments.size();
        const bool fits = index < earlier.arguments.size() && earlier.arguments[index].isGiven &&
                          earlier.spec->parameters[index].type == parameter.type;
        const Argument fresh = parameter.optional ? Argument() : blankArgument(parameter);
        action.arguments.push_back(fits ? earlier.arguments[index] : fresh);
    }
    return action;
}

void setTrigger(Rule& rule, const EventSpec* event) {
    const bool hasSubject = event != nullptr && event->hasSubject;
    rule.event = event;
    rule.subject = hasSubject ? rule.subject : Name();
    rule.period = event != nullptr && event->word == "every" ? 10'000 : 0;
    rule.condition = event == nullptr ? std::optional(blankComparison()) : std::nullopt;
}

Message wordLabel(std::string_view word) {
    return Message::verbatim(std::string(word));
}

void setWord(Phrase& phrase, const std::string& word) {
    phrase.value = word == blankWord ? "" : word;
    phrase.text = word == blankWord ? "" : writeName(word);
}

std::string wordOrBlank(const std::string& typed) {
    return trimmed(typed).empty() ? std::string(blankWord) : lowerCase(trimmed(typed));
}

/// A decimal comma will do.
std::optional<int> scaledNumber(std::string typed, int scale) {
    std::ranges::replace(typed, ',', '.');
    const std::optional<double> number = parseNumber(trimmed(typed));
    return number ? std::optional(Value(*number * scale).integer()) : std::nullopt;
}

/// `number` counts in parts of which `scale` make one.
void holdNumber(Phrase& phrase, int& number, int scale) {
    phrase.text = fmt::to_string(static_cast<double>(number) / scale);
    phrase.value = phrase.text;
    phrase.fill = [&number, scale](const std::string& typed) { number = scaledNumber(typed, scale).value_or(number); };
}

/// `whole` is the condition of which this one is a part, or null.
void join(Condition& condition, Condition* whole, Condition::Type joint) {
    if (whole != nullptr && whole->type == joint) {
        whole->parts.insert(whole->parts.begin() + (&condition - whole->parts.data()) + 1, blankComparison());
    } else {
        condition = Condition{joint, {}, {}, {condition, blankComparison()}};
    }
}

} // namespace

Sentence::Sentence(std::string_view text, const Vocabulary& vocabulary) : vocabulary_(vocabulary) {
    ParsedRule parsed = parseRule(text, vocabulary);
    rule_ = std::move(*parsed.rule);
    std::size_t end = 0;
    for (const Mention& mention : parsed.mentions) {
        end = std::max(end, mention.first + mention.length);
    }
    comment_ = trimmed(text.substr(end));

    add(rule_.once ? "once" : "when").options = {
        {wordLabel("when"), [this] { rule_.once = false; }, Message::tr("Every time")},
        {wordLabel("once"), [this] { rule_.once = true; }, Message::tr("Only the first time")}};
    addTrigger();
    if (rule_.guard) {
        const auto removeGuard = [this] {
            rule_.guard.reset();
            rule_.otherwise.clear();
        };
        Phrase& keyword = add("if");
        keyword.breakBefore = Phrase::Break::Line;
        keyword.options = {{Message::tr("Leave out"), removeGuard}};
        addCondition(*rule_.guard, nullptr, removeGuard);
    }
    addActions(rule_.actions);
    std::vector<Phrase::Option>& more = phrases_.back().options;
    if (!rule_.guard) {
        more.push_back({wordLabel("if…"), [this] { rule_.guard = blankComparison(); },
                        Message::tr("Only while a condition holds"), 1});
    } else if (rule_.otherwise.empty()) {
        more.push_back({wordLabel("else…"), [this] { rule_.otherwise = {newAction(*vocabulary_.action("say"))}; },
                        Message::tr("What to do when the “if” fails"), 1});
    } else {
        Phrase& keyword = add("else");
        keyword.breakBefore = Phrase::Break::Line;
        keyword.options = {{Message::tr("Leave out"), [this] { rule_.otherwise.clear(); }}};
        addActions(rule_.otherwise);
    }
}

std::string Sentence::text() const {
    return writeRule(rule_) + (comment_.empty() ? "" : " " + comment_);
}

Phrase& Sentence::add(std::string text, Role role) {
    return phrases_.emplace_back(Phrase{std::move(text), role});
}

void Sentence::addTrigger() {
    std::vector<Phrase::Option> triggers;
    for (const EventSpec& event : vocabulary_.events) {
        if (&event != rule_.event) {
            triggers.push_back({wordLabel(event.word), [this, &event] { setTrigger(rule_, &event); }, event.help, 1});
        }
    }
    if (rule_.condition) {
        std::ranges::move(triggers, std::back_inserter(phrases_.back().options));
        addCondition(*rule_.condition, nullptr, {});
        return;
    }
    if (rule_.event->hasSubject) {
        addName(rule_.subject, Role::Name);
    }
    triggers.push_back({Message::tr("a condition turns true"), [this] { setTrigger(rule_, nullptr); }, {}, 2});
    add(std::string(rule_.event->word), Role::Event).options = std::move(triggers);
    if (rule_.period > 0) {
        holdNumber(add({}, Role::Number), rule_.period, 1000);
    }
}

void Sentence::addName(Name& name, Role role) {
    Phrase& phrase = add(name.type == Name::Type::Player ? "player" : "self", role);
    if (name.type == Name::Type::Named) {
        setWord(phrase, name.text);
    }
    phrase.fill = [&name](const std::string& typed) { name = {Name::Type::Named, wordOrBlank(typed)}; };
    if (role == Role::Name) {
        const Name self{&name == &rule_.subject ? Name::Type::None : Name::Type::Self};
        phrase.options = {
            {wordLabel("self"), [&name, self] { name = self; }, Message::tr("The rule's own entity")},
            {wordLabel("player"), [&name] { name = {Name::Type::Player}; }, Message::tr("Whoever set the rule off")}};
    }
}

void Sentence::addOperand(Operand& operand, Role counterRole) {
    const bool isRead = counterRole == Role::CounterRead;
    if (operand.type == Operand::Type::Counter && operand.name.type != Name::Type::None) {
        addName(operand.name, Role::Name);
        add(".");
    }
    Phrase& phrase = add({}, counterRole);
    phrase.fill = [&operand, isRead](const std::string& typed) {
        const std::optional<int> number = isRead ? scaledNumber(typed, 1) : std::nullopt;
        const Name owner = operand.type == Operand::Type::Counter ? operand.name : Name();
        operand = number ? Operand{Operand::Type::Number, *number}
                         : Operand{Operand::Type::Counter, 0, wordOrBlank(typed), owner};
    };
    if (isRead) {
        const auto call = [&operand](Operand::Type type) {
            return [&operand, type] { operand = {type, 6, {}, blankName()}; };
        };
        phrase.options = {
            {wordLabel("alive(…)"), call(Operand::Type::Alive), Message::tr("How many of them are left")},
            {wordLabel("health(…)"), call(Operand::Type::Health), Message::tr("Their health, added up")},
            {wordLabel("random(…)"), call(Operand::Type::Random), Message::tr("From 0 to one less than a number")}};
    }
    if (operand.type == Operand::Type::Number) {
        phrase.text = std::to_string(operand.number);
        phrase.value = phrase.text;
    } else if (operand.type == Operand::Type::Counter) {
        setWord(phrase, operand.counter);
        const bool isShared = operand.name.type == Name::Type::None;
        phrase.options.push_back(
            {isShared ? Message::tr("Make it one entity's own counter") : Message::tr("Make it a shared counter"),
             [&operand, isShared] { operand.name = {isShared ? Name::Type::Self : Name::Type::None}; },
             {},
             1});
    } else if (operand.type == Operand::Type::Random) {
        phrase.text = "random";
        holdNumber(add({}, Role::Number), operand.number, 1);
    } else {
        phrase.text = operand.type == Operand::Type::Alive ? "alive" : "health";
        addName(operand.name, Role::Name);
    }
}

void Sentence::addCondition(Condition& condition, Condition* whole, const std::function<void()>& remove) {
    if (condition.isComparison()) {
        addComparison(condition, whole, remove);
        return;
    }
    if (condition.type == Condition::Type::Not) {
        add("not").options = {{Message::tr("Leave out"), [&condition] { condition = Condition(condition.parts[0]); }}};
        addCondition(condition.parts[0], &condition, remove);
        return;
    }
    const bool isAnd = condition.type == Condition::Type::And;
    if (whole != nullptr) {
        add("(");
    }
    for (auto part = condition.parts.begin(); part != condition.parts.end(); ++part) {
        if (part != condition.parts.begin()) {
            Phrase& joint = add(isAnd ? "and" : "or");
            joint.breakBefore = Phrase::Break::Line;
            joint.options = {{wordLabel(isAnd ? "or" : "and"), [&condition, isAnd] {
                                  condition.type = isAnd ? Condition::Type::Or : Condition::Type::And;
                              }}};
        }
        addCondition(*part, &condition, [&condition, part] { condition.parts.erase(part); });
    }
    if (whole != nullptr) {
        add(")");
    }
}

void Sentence::addComparison(Condition& condition, Condition* whole, const std::function<void()>& remove) {
    // In the order of `Condition::Type`.
    const std::array<std::pair<const char*, Message>, 6> symbols{{{"==", Message::tr("is")},
                                                                  {"!=", Message::tr("is not")},
                                                                  {"<", Message::tr("is less than")},
                                                                  {"<=", Message::tr("is at most")},
                                                                  {">", Message::tr("is more than")},
                                                                  {">=", Message::tr("is at least")}}};
    addOperand(condition.left, Role::CounterRead);
    std::vector<Phrase::Option>& options = add(symbols.at(static_cast<std::size_t>(condition.type)).first).options;
    for (const auto& [symbol, meaning] : symbols) {
        const auto type = static_cast<Condition::Type>(options.size());
        options.push_back({wordLabel(symbol), [&condition, type] { condition.type = type; }, meaning});
    }
    options.push_back({wordLabel("and…"), [&condition, whole] { join(condition, whole, Condition::Type::And); },
                       Message::tr("Another must hold too"), 1});
    options.push_back({wordLabel("or…"), [&condition, whole] { join(condition, whole, Condition::Type::Or); },
                       Message::tr("Another may hold instead"), 1});
    options.push_back({wordLabel("not"),
                       [&condition] { condition = Condition{Condition::Type::Not, {}, {}, {condition}}; },
                       Message::tr("The opposite"), 1});
    if (remove) {
        options.push_back({Message::tr("Leave out"), remove, {}, 2});
    }
    addOperand(condition.right, Role::CounterRead);
}

void Sentence::addActions(std::vector<Action>& actions) {
    for (auto action = actions.begin(); action != actions.end(); ++action) {
        Phrase& word = add(std::string(action->spec->word), Role::Action);
        word.breakBefore = Phrase::Break::IndentedLine;
        if (actions.size() > 1) {
            word.options.push_back({Message::tr("Leave out"), [&actions, action] { actions.erase(action); }});
        }
        if (action != actions.begin()) {
            word.options.push_back({Message::tr("Do it earlier"), [action] { std::iter_swap(action, action - 1); }});
        }
        for (const ActionSpec& spec : vocabulary_.actions) {
            word.options.push_back(
                {wordLabel(spec.word), [action, &spec] { *action = newAction(spec, *action); }, spec.help, 1});
        }
        for (std::size_t index = 0; index < action->arguments.size(); ++index) {
            addArgument(action->spec->parameters[index], action->arguments[index]);
        }
    }
    Phrase& more = add("+", Role::Action);
    more.isOffer = true;
    for (const ActionSpec& spec : vocabulary_.actions) {
        more.options.push_back(
            {wordLabel(spec.word), [&actions, &spec] { actions.push_back(newAction(spec)); }, spec.help});
    }
}

void Sentence::addArgument(const Parameter& parameter, Argument& argument) {
    if (!argument.isGiven) {
        Phrase& offer = add(std::string(parameter.keyword) + "…");
        offer.isOffer = true;
        offer.options = {{wordLabel(offer.text), [&] { argument = blankArgument(parameter); }}};
        return;
    }
    if (!parameter.keyword.empty()) {
        Phrase& keyword = add(std::string(parameter.keyword));
        if (parameter.optional) {
            keyword.options = {{Message::tr("Leave out"), [&argument] { argument = {}; }}};
        }
    }
    switch (parameter.type) {
    case Type::Counter:
    case Type::Amount:
        addOperand(argument.operand, parameter.type == Type::Counter ? Role::CounterChanged : Role::CounterRead);
        break;
    case Type::Seconds:
        holdNumber(add({}, Role::Number), argument.operand.number, 1000);
        break;
    case Type::Targets:
    case Type::Place:
        addName(argument.name, Role::Name);
        break;
    case Type::EntityType:
        addName(argument.name, Role::EntityType);
        break;
    case Type::NewName:
    case Type::Entrance:
        addName(argument.name, parameter.type == Type::NewName ? Role::NewName : Role::Entrance);
        break;
    default:
        addTexts(parameter, argument.texts);
    }
}

void Sentence::addTexts(const Parameter& parameter, std::vector<std::string>& texts) {
    const Role fileRole = parameter.type == Type::Sound ? Role::Sound : Role::Level;
    const bool isFile = parameter.type == Type::Sound || parameter.type == Type::Level;
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        Phrase& phrase = add(text->empty() ? "" : writeText(*text), isFile ? fileRole : Role::Text);
        phrase.value = *text;
        phrase.fill = [text](const std::string& typed) { *text = typed; };
        if (parameter.type == Type::Answers && texts.size() < mostAnswers) {
            phrase.options.push_back(
                {Message::tr("Add an answer"), [&texts, text] { texts.emplace(std::next(text)); }});
        }
        if (texts.size() > 1) {
            phrase.options.push_back({Message::tr("Leave out"), [&texts, text] { texts.erase(text); }});
        }
    }
}

std::string newRule(const EventSpec* event, bool isOwn, const ActionSpec& action) {
    Rule rule;
    rule.subject = isOwn ? Name() : blankName();
    setTrigger(rule, event);
    rule.actions = {newAction(action)};
    return writeRule(rule);
}

} // namespace diorama::logic
