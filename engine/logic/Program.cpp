#include "engine/logic/Program.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"

#include <algorithm>
#include <set>

namespace diorama::logic {
namespace {

std::uint64_t cueKey(Program::Cue cue, std::string_view who, std::string_view event) {
    return Hasher().add(cue, who, event).value();
}

std::uint64_t ruleKey(const Origin& origin, std::string_view text, int repeats) {
    return Hasher().add(origin.owner, origin.entity, std::string_view(origin.type), text, repeats).value();
}

/// Calls `visit` for each operand that a rule reads or changes.
template <class Visit>
void forEachOperand(const Rule& rule, const Visit& visit) {
    for (const std::optional<Condition>* condition : {&rule.condition, &rule.guard}) {
        if (*condition) {
            logic::forEachOperand(**condition, visit);
        }
    }
    for (const std::vector<Action>* actions : {&rule.actions, &rule.otherwise}) {
        for (const Action& action : *actions) {
            for (const Argument& argument : action.arguments) {
                visit(argument.operand);
            }
        }
    }
}

} // namespace

std::string nameOf(const Entity& entity) {
    return lowerCase(entity.properties[nameKey].text());
}

std::vector<std::string> ruleTexts(const Value& rules) {
    std::vector<std::string> texts(rules.isText() ? 1 : 0, rules.text());
    for (const Value& rule : rules.list()) {
        texts.push_back(rule.text());
    }
    return texts;
}

Program::Program(const Level& level, const Sources& sources)
    : vocabulary_(sources.vocabulary), entities_(level.entities), moreNames_(sources.moreNames) {
    addRules(sources.game[rulesKey], {Origin::Owner::Game});
    addRules(level.settings[rulesKey], {Origin::Owner::Level});
    for (const auto& link : sources.links) {
        const Origin origin{Origin::Owner::Entity, -1, link.first};
        const std::uint64_t key = ruleKey(origin, link.second.event != nullptr ? link.second.event->word : "", -1);
        rules_.push_back(std::make_shared<ProgramRule>(ProgramRule{origin, {}, {link.second}, key}));
    }
    for (const Entity& entity : entities_) {
        if (const Value& texts = entity.properties[rulesKey]; !texts.isNull()) {
            addRules(texts, {Origin::Owner::Entity, 0, entity.id});
        }
    }
    addTypeRules(sources);
    std::stable_sort(rules_.begin(), rules_.end(), [](auto& a, auto& b) { return a->origin.owner < b->origin.owner; });
    for (std::size_t index = 0; index < rules_.size(); ++index) {
        indexRule(index);
    }
    declareCounters(sources);
    indexNames();
}

void Program::addRules(const Value& texts, const Origin& origin) {
    const std::vector<std::string> list = ruleTexts(texts);
    std::map<std::string_view, int> repeats;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const std::string& text = list[index];
        if (trimmed(text).empty() || trimmed(text).starts_with('#')) {
            continue;
        }
        ProgramRule rule{origin, text, parseRule(text, *vocabulary_), ruleKey(origin, text, repeats[text]++)};
        rule.origin.index = static_cast<int>(index);
        rules_.push_back(std::make_shared<ProgramRule>(std::move(rule)));
    }
}

void Program::addTypeRules(const Sources& sources) {
    if (!sources.rulesOfType) {
        return;
    }
    std::set<std::string> seen;
    const auto addType = [&](const std::string& spelled) {
        if (seen.contains(spelled)) {
            return;
        }
        if (const std::string type = lowerCase(spelled); seen.insert(type).second) {
            addRules(sources.rulesOfType(type), {Origin::Owner::Type, 0, noEntity, type});
        }
        seen.insert(spelled);
    };
    for (const Entity& entity : entities_) {
        addType(entity.type);
    }
    std::for_each(sources.moreTypes.begin(), sources.moreTypes.end(), addType);
    // The list grows meanwhile, since a type's rules may spawn another type.
    for (std::size_t index = 0; index < rules_.size(); ++index) { // NOLINT(modernize-loop-convert)
        const std::shared_ptr<const ProgramRule> rule = rules_[index];
        for (const Mention& mention : rule->parsed.mentions) {
            if (mention.role == Role::EntityType) {
                addType(mention.text);
            }
        }
    }
}

void Program::indexRule(std::size_t index) {
    const ProgramRule& entry = *rules_[index];
    if (!entry.parsed.rule) {
        return;
    }
    const Rule& rule = *entry.parsed.rule;
    const std::string owner = entry.origin.entity != noEntity ? idText(entry.origin.entity) : "#" + entry.origin.type;
    const auto addOnce = [&](Indices& indices) {
        if (indices.empty() || indices.back() != index) {
            indices.push_back(index);
        }
    };
    const auto waitFor = [&](Cue cue, std::string_view who, std::string_view event = {}) {
        addOnce(cues_[cueKey(cue, who, event)]);
    };
    if (rule.condition) {
        conditions_.push_back(index);
        logic::forEachOperand(*rule.condition, [&](const Operand& operand) {
            if (operand.type == Operand::Type::Random) {
                addOnce(chances_);
            } else if (operand.name.type == Name::Type::Self) {
                waitFor(Cue::Owner, owner);
            } else if (operand.name.type == Name::Type::Named) {
                waitFor(Cue::Name, operand.name.text);
            } else if (operand.type != Operand::Type::Number) {
                // What is left of `alive` and `health` is a player's.
                waitFor(Cue::Counter, operand.type == Operand::Type::Counter ? operand.counter : "health");
            }
        });
    } else if (rule.period > 0) {
        timers_.push_back(index);
    } else if (rule.subject.type == Name::Type::Named) {
        waitFor(Cue::EventOfName, rule.subject.text, rule.event->word);
    } else if (rule.subject.type == Name::Type::Player) {
        waitFor(Cue::EventOfPlayer, {}, rule.event->word);
    } else {
        waitFor(Cue::EventOfOwner, owner, rule.event->word);
        if (!rule.event->hasSubject) {
            waitFor(Cue::EventOfLevel, {}, rule.event->word);
        }
    }
}

void Program::declareCounters(const Sources& sources) {
    std::map<std::string, CounterSpec> specs;
    const auto specOf = [&](const std::string& name) -> CounterSpec& {
        return specs.emplace(name, CounterSpec{name}).first->second;
    };
    for (const CounterSpec& spec : sources.counters) {
        specOf(spec.name) = spec;
    }
    for (const auto& declared : sources.game[countersKey].object()) {
        CounterSpec& spec = specOf(lowerCase(declared.first));
        spec = spec.with(declared.second);
    }
    for (auto& entry : specs) {
        entry.second.isDeclared = true;
    }
    for (const auto& rule : rules_) {
        if (!rule->parsed.rule) {
            continue;
        }
        forEachOperand(*rule->parsed.rule, [&](const Operand& operand) {
            if (operand.type == Operand::Type::Counter && operand.name.type == Name::Type::None) {
                specOf(operand.counter);
            }
        });
    }
    for (auto& entry : specs) {
        counters_.push_back(std::move(entry.second));
    }
}

void Program::indexNames() {
    for (const auto& rule : rules_) {
        byType_[rule->origin.type];
        for (const Mention& mention : rule->parsed.mentions) {
            byType_[mention.role == Role::Name ? mention.text : ""];
        }
    }
    if (rules_.empty()) {
        return;
    }
    for (const Entity& entity : entities_) {
        if (const std::string name = nameOf(entity); !name.empty()) {
            byName_[name].push_back(entity.id);
        }
        if (const auto type = byType_.find(lowerCase(entity.type)); type != byType_.end()) {
            type->second.push_back(entity.id);
        }
    }
}

const CounterSpec* Program::counter(std::string_view name) const {
    const auto found =
        std::partition_point(counters_.begin(), counters_.end(), [&](auto& spec) { return spec.name < name; });
    return found != counters_.end() && found->name == name ? &*found : nullptr;
}

const Program::Indices& Program::waitingFor(Cue cue, std::string_view who, std::string_view event) const {
    static const Indices none;
    const auto found = cues_.empty() ? cues_.end() : cues_.find(cueKey(cue, who, event));
    return found == cues_.end() ? none : found->second;
}

// These two search the level only for a run whose rule has been edited away, or for the editor.

std::vector<EntityId> Program::named(const std::string& name) const {
    if (!rules_.empty()) {
        const auto found = byName_.find(name);
        return found == byName_.end() ? std::vector<EntityId>() : found->second;
    }
    std::vector<EntityId> ids;
    for (const Entity& entity : entities_) {
        if (nameOf(entity) == name) {
            ids.push_back(entity.id);
        }
    }
    return ids;
}

std::vector<EntityId> Program::ofType(const std::string& type) const {
    if (const auto found = byType_.find(type); found != byType_.end()) {
        return found->second;
    }
    std::vector<EntityId> ids;
    for (const Entity& entity : entities_) {
        if (lowerCase(entity.type) == type) {
            ids.push_back(entity.id);
        }
    }
    return ids;
}

} // namespace diorama::logic
