#include "engine/kinds/grid/editor/checks/RuleForecast.h"

#include "engine/logic/editor/Wiring.h"

#include <algorithm>

namespace diorama::grid {
namespace {

using logic::Name;
using logic::Operand;
using Owner = logic::Origin::Owner;

/// Beyond any counter, and small enough to add millions of.
constexpr std::int64_t endless = std::int64_t{1} << 33;

std::string keyOf(const Operand& counter) {
    return counter.name.type == Name::Type::None ? counter.counter : "." + counter.counter;
}

} // namespace

RuleForecast::RuleForecast(const logic::Program& program, std::set<std::string> freeCounters,
                           std::set<std::string> freeTypes)
    : program_(program), freeCounters_(std::move(freeCounters)), spawned_(std::move(freeTypes)) {
    for (const auto& entry : program.rules()) {
        for (const logic::Mention& mention : entry->parsed.mentions) {
            if (mention.role == logic::Role::EntityType || mention.role == logic::Role::NewName) {
                spawned_.insert(mention.text);
            }
        }
    }
    for (const auto& entry : program.rules()) {
        if (entry->parsed.rule) {
            addBranches(*entry);
        }
    }
}

void RuleForecast::addBranches(const logic::ProgramRule& entry) {
    const logic::Rule& rule = *entry.parsed.rule;
    Bearers selves{{entry.origin.entity}};
    if (entry.origin.owner == Owner::Type) {
        selves = {program_.ofType(entry.origin.type), false, spawned_.contains(entry.origin.type)};
    } else if (entry.origin.owner != Owner::Entity && rule.subject.type == Name::Type::Named) {
        selves = bearersOf(rule.subject, {});
    }
    for (int branch = 0; branch < (rule.otherwise.empty() ? 1 : 2); ++branch) {
        for (const EntityId self : selves.placed) {
            waiting_.push_back({&entry, self, branch == 1});
        }
        if (selves.hasSpawned) {
            waiting_.push_back({&entry, std::nullopt, branch == 1});
        }
    }
}

RuleForecast::Bearers RuleForecast::bearersOf(const Name& name, const Branch& branch) const {
    if (name.type == Name::Type::Named) {
        return {logic::bearersOf(program_, name.text), false, spawned_.contains(name.text)};
    }
    if (name.type == Name::Type::Player) {
        return {{}, true};
    }
    return branch.self ? Bearers{std::vector(*branch.self == noEntity ? 0 : 1, *branch.self)}
                       : Bearers{{}, false, true};
}

bool RuleForecast::advance(const MayHappen& mayHappen, std::vector<Deed>& deeds) {
    const std::size_t before = waiting_.size();
    std::erase_if(waiting_, [&](const Branch& branch) {
        if (!mayRun(branch, mayHappen)) {
            return false;
        }
        const logic::Rule& rule = *branch.rule->parsed.rule;
        for (const logic::Action& action : branch.isElse ? rule.otherwise : rule.actions) {
            const std::string_view word = action.spec->word;
            if (word == "set" || word == "add" || word == "ask") {
                change(action, branch);
            } else {
                deeds.push_back(deedOf(action, branch));
            }
        }
        return true;
    });
    return waiting_.size() != before;
}

bool RuleForecast::mayRun(const Branch& branch, const MayHappen& mayHappen) const {
    const logic::Rule& rule = *branch.rule->parsed.rule;
    if (rule.event != nullptr && rule.event->hasSubject) {
        const bool isOfOthers = rule.subject.type == Name::Type::Player ||
                                (rule.subject.type == Name::Type::Named && branch.rule->origin.owner >= Owner::Type);
        const Bearers subjects = bearersOf(isOfOthers ? rule.subject : Name{Name::Type::Self}, branch);
        if (!subjects.hasPlayer && !subjects.hasSpawned &&
            std::ranges::none_of(subjects.placed, [&](EntityId id) { return mayHappen(rule.event->word, id); })) {
            return false;
        }
    }
    return (!rule.condition || mayBe(true, *rule.condition, branch, mayHappen)) &&
           (rule.guard ? mayBe(!branch.isElse, *rule.guard, branch, mayHappen) : !branch.isElse);
}

bool RuleForecast::mayBe(bool wanted, const logic::Condition& condition, const Branch& branch,
                         const MayHappen& mayHappen) const {
    using Type = logic::Condition::Type;
    if (condition.type == Type::Not) {
        return mayBe(!wanted, condition.parts.front(), branch, mayHappen);
    }
    if (!condition.isComparison()) {
        const auto partMay = [&](const logic::Condition& part) { return mayBe(wanted, part, branch, mayHappen); };
        return (condition.type == Type::And) == wanted ? std::ranges::all_of(condition.parts, partMay)
                                                       : std::ranges::any_of(condition.parts, partMay);
    }
    const Range left = rangeOf(condition.left, branch, mayHappen);
    const Range right = rangeOf(condition.right, branch, mayHappen);
    const auto among = [&](Type a, Type b, Type c) {
        return (condition.type == a || condition.type == b || condition.type == c) == wanted;
    };
    return (left.low < right.high && among(Type::Less, Type::AtMost, Type::Unequal)) ||
           (left.high > right.low && among(Type::More, Type::AtLeast, Type::Unequal)) ||
           (left.low <= right.high && right.low <= left.high && among(Type::Equal, Type::AtMost, Type::AtLeast));
}

RuleForecast::Range RuleForecast::rangeOf(const Operand& operand, const Branch& branch,
                                          const MayHappen& mayHappen) const {
    if (operand.type == Operand::Type::Number) {
        return {operand.number, operand.number};
    }
    if (operand.type == Operand::Type::Random) {
        return {0, std::max(0, operand.number - 1)};
    }
    if (operand.type == Operand::Type::Counter) {
        // One that goes on from level to level may come with any value.
        const logic::CounterSpec* spec = program_.counter(keyOf(operand));
        if (freeCounters_.contains(keyOf(operand)) ||
            (spec != nullptr && spec->scope != logic::CounterSpec::Scope::Level)) {
            return {-endless, endless};
        }
        const Changes changes = changesOf(operand);
        return {changes.set.low + changes.added.low, changes.set.high + changes.added.high};
    }
    const Bearers bearers = bearersOf(operand.name, branch);
    if (operand.type == Operand::Type::Health || bearers.hasPlayer || bearers.hasSpawned) {
        return {0, endless};
    }
    return {std::ranges::count_if(bearers.placed, [&](EntityId id) { return !mayHappen("gone", id); }),
            std::ssize(bearers.placed)};
}

RuleForecast::Changes RuleForecast::changesOf(const Operand& counter) const {
    if (const auto found = counters_.find(keyOf(counter)); found != counters_.end()) {
        return found->second;
    }
    const logic::CounterSpec* spec = program_.counter(keyOf(counter));
    const int start = spec != nullptr ? spec->start : 0;
    return {{start, start}};
}

void RuleForecast::change(const logic::Action& action, const Branch& branch) {
    const bool asks = action.spec->word == "ask";
    const Operand& counter = action.arguments[asks ? 2 : 0].operand;
    const Operand& amount = action.arguments[1].operand;
    Range by{-endless, endless};
    if (asks) {
        by = {1, std::ssize(action.arguments[1].texts)};
    } else if (amount.type == Operand::Type::Number || amount.type == Operand::Type::Random) {
        by = rangeOf(amount, branch, {});
    }
    Changes changes = changesOf(counter);
    if (action.spec->word != "add") {
        changes.set = {std::min(changes.set.low, by.low), std::max(changes.set.high, by.high)};
    } else {
        const bool runsOnce = branch.rule->parsed.rule->once && !branch.isElse && branch.self;
        changes.added.low += by.low < 0 && !runsOnce ? -endless : std::min<std::int64_t>(by.low, 0);
        changes.added.high += by.high > 0 && !runsOnce ? endless : std::max<std::int64_t>(by.high, 0);
    }
    counters_.insert_or_assign(keyOf(counter), changes);
}

bool RuleForecast::mayRaise(const std::string& counter) const {
    const auto found = counters_.find(counter);
    return found != counters_.end() && (found->second.added.high > 0 || found->second.set.high > 0);
}

RuleForecast::Deed RuleForecast::deedOf(const logic::Action& action, const Branch& branch) const {
    using Type = logic::Parameter::Type;
    Deed deed{action.spec->word};
    for (std::size_t index = 0; index < action.arguments.size(); ++index) {
        const logic::Argument& argument = action.arguments[index];
        const Type type = action.spec->parameters[index].type;
        if (type == Type::Targets && argument.isGiven) {
            deed.targets = bearersOf(argument.name, branch);
        } else if (type == Type::Place && argument.isGiven) {
            deed.place = bearersOf(argument.name, branch);
        } else if (type == Type::EntityType) {
            deed.type = argument.texts.empty() ? argument.name.text : argument.texts[0];
        }
    }
    return deed;
}

} // namespace diorama::grid
