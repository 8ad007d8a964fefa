#include "engine/kinds/grid/editor/bot/Interests.h"

#include "engine/logic/editor/Wiring.h"

#include <algorithm>

namespace diorama::grid {
namespace {

using logic::Name;
using logic::Operand;

int deedBehind(std::string_view event) {
    static const std::map<std::string_view, int> deeds{{"entered", Interests::entering}, {"left", Interests::leaving},
                                                       {"used", Interests::use},         {"taken", Interests::taking},
                                                       {"hurt", Interests::killing},     {"died", Interests::killing}};
    const auto found = deeds.find(event);
    return found != deeds.end() ? found->second : 0;
}

} // namespace

Interests::Interests(const logic::Program& program, const std::vector<std::string>& keys) {
    for (const std::string& key : keys) {
        compared_[key] = {0, 0};
    }

    const auto changesCourse = [&](const logic::Action& action) {
        const std::string_view word = action.spec->word;
        if (word != "set" && word != "add" && word != "ask") {
            return word != "say" && word != "sound" && word != "music" && word != "wait" && word != "checkpoint";
        }
        const std::string& counter = action.arguments[word == "ask" ? 2 : 0].operand.counter;
        const logic::CounterSpec* spec = program.counter(counter);
        return compared_.contains(counter) || (spec != nullptr && spec->isDeclared);
    };
    // A rule that matters makes those matter that change what it reads.
    for (std::size_t known = std::string::npos; known != compared_.size();) {
        known = compared_.size();
        for (const auto& entry : program.rules()) {
            const Result<logic::Rule>& rule = entry->parsed.rule;
            if (rule && entry->origin.index >= 0 && !matters(*entry) &&
                (std::ranges::any_of(rule->actions, changesCourse) ||
                 std::ranges::any_of(rule->otherwise, changesCourse))) {
                add(program, *entry);
            }
        }
    }
}

void Interests::add(const logic::Program& program, const logic::ProgramRule& entry) {
    const logic::Rule& rule = *entry.parsed.rule;
    rules_.insert(entry.key);
    longestPeriod_ = std::max(longestPeriod_, logic::ticksOf(rule.period));
    if (rule.event != nullptr) {
        const Name subject = rule.subject.type == Name::Type::None ? Name{Name::Type::Self} : rule.subject;
        addDeeds(program, entry.origin, subject, deedBehind(rule.event->word));
    }
    for (const std::optional<logic::Condition>* condition : {&rule.condition, &rule.guard}) {
        if (*condition) {
            addCondition(program, entry.origin, **condition);
        }
    }
    for (const std::vector<logic::Action>* actions : {&rule.actions, &rule.otherwise}) {
        for (const logic::Action& action : *actions) {
            if (action.spec->word == "set" || action.spec->word == "add") {
                addReading(program, entry.origin, action.arguments[1].operand, action.arguments[0].operand);
            }
        }
    }
}

void Interests::addDeeds(const logic::Program& program, const logic::Origin& origin, const Name& name, int deeds) {
    std::vector<EntityId> ids;
    if (name.type == Name::Type::Named) {
        words_[name.text] |= deeds;
        ids = logic::bearersOf(program, name.text);
    } else if (name.type == Name::Type::Self && origin.owner == logic::Origin::Owner::Type) {
        words_[origin.type] |= deeds;
        ids = program.ofType(origin.type);
    } else if (name.type == Name::Type::Self) {
        ids.push_back(origin.entity);
    }
    for (const EntityId id : ids) {
        placed_[id] |= deeds;
    }
}

void Interests::addCondition(const logic::Program& program, const logic::Origin& origin,
                             const logic::Condition& condition) {
    if (condition.isComparison()) {
        addReading(program, origin, condition.left, condition.right);
        addReading(program, origin, condition.right, condition.left);
    }
    for (const logic::Condition& part : condition.parts) {
        addCondition(program, origin, part);
    }
}

void Interests::addReading(const logic::Program& program, const logic::Origin& origin, const Operand& operand,
                           const Operand& comparedWith) {
    constexpr int chancePeriod = 10 * ticksPerSecond;
    if (operand.type == Operand::Type::Counter) {
        const bool isFixed = comparedWith.type == Operand::Type::Number;
        const int least = isFixed ? comparedWith.number : std::numeric_limits<int>::min();
        const int most = isFixed ? comparedWith.number : std::numeric_limits<int>::max();
        // From the start, the way to those numbers is progress.
        const logic::CounterSpec* spec = program.counter(operand.counter);
        const int start = spec != nullptr ? spec->start : 0;
        std::pair<int, int>& range = compared_.try_emplace(operand.counter, start, start).first->second;
        range = {std::min(range.first, least), std::max(range.second, most)};
    } else if (operand.type == Operand::Type::Random) {
        longestPeriod_ = std::max(longestPeriod_, chancePeriod);
    } else if (operand.type != Operand::Type::Number) {
        addDeeds(program, origin, operand.name, killing | taking);
    }
}

int Interests::in(EntityId entity, const logic::State& state) const {
    if (const auto found = placed_.find(entity); found != placed_.end()) {
        return found->second;
    }
    const auto spawned = std::ranges::lower_bound(state.spawned, entity, {}, &logic::Spawned::id);
    if (spawned == state.spawned.end() || spawned->id != entity) {
        return 0;
    }
    const auto deedsOf = [&](const std::string& word) { return words_.contains(word) ? words_.at(word) : 0; };
    return deedsOf(spawned->name) | deedsOf(spawned->type);
}

std::optional<int> Interests::classOf(const std::string& counter, int value) const {
    const auto found = compared_.find(counter);
    if (found == compared_.end()) {
        return std::nullopt;
    }
    const auto [least, most] = found->second;
    return static_cast<int>(std::clamp<std::int64_t>(value, std::int64_t{least} - 1, std::int64_t{most} + 1));
}

} // namespace diorama::grid
