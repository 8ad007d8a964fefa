#include "engine/logic/editor/Wiring.h"

#include <set>

namespace diorama::logic {
namespace {

using Ids = std::set<EntityId>;

std::vector<EntityId> ownersOf(const Program& program, const Origin& origin) {
    if (origin.owner == Origin::Owner::Type) {
        return program.ofType(origin.type);
    }
    return origin.entity != noEntity ? std::vector{origin.entity} : std::vector<EntityId>();
}

/// The entities whose events, lives or health a rule waits for.
Ids directCausesOf(const Program& program, const ProgramRule& entry) {
    const Rule& rule = *entry.parsed.rule;
    Ids causes;
    const auto add = [&](const Name& name) {
        if (name.type == Name::Type::Named || name.type == Name::Type::Self) {
            const auto ids =
                name.type == Name::Type::Self ? ownersOf(program, entry.origin) : bearersOf(program, name.text);
            causes.insert(ids.begin(), ids.end());
        }
    };
    if (rule.condition) {
        forEachOperand(*rule.condition, [&](const Operand& operand) { add(operand.name); });
    } else {
        add(rule.subject.type == Name::Type::None ? Name{Name::Type::Self} : rule.subject);
    }
    return causes;
}

bool isWritten(const ProgramRule& rule) {
    return rule.parsed.rule && rule.origin.index >= 0;
}

/// By a counter's name, the entities that set off a rule which changes it.
std::map<std::string, Ids> changersOfCounters(const Program& program) {
    std::map<std::string, Ids> changers;
    for (const auto& rule : program.rules()) {
        for (const Mention& mention : rule->parsed.mentions) {
            if (mention.role == Role::CounterChanged && isWritten(*rule)) {
                changers[mention.text].merge(directCausesOf(program, *rule));
            }
        }
    }
    return changers;
}

/// Each entity that a rule's actions name, with the action's word.
std::set<std::pair<EntityId, std::string_view>> effectsOf(const Program& program, const ProgramRule& entry) {
    const Rule& rule = *entry.parsed.rule;
    std::set<std::pair<EntityId, std::string_view>> effects;
    for (const std::vector<Action>* actions : {&rule.actions, &rule.otherwise}) {
        for (const Action& action : *actions) {
            for (std::size_t index = 0; index < action.arguments.size(); ++index) {
                const Parameter::Type type = action.spec->parameters[index].type;
                const Name& name = action.arguments[index].name;
                if (type == Parameter::Type::Targets && name.type == Name::Type::Self &&
                    entry.origin.entity != noEntity) {
                    effects.emplace(entry.origin.entity, action.spec->word);
                }
                if ((type != Parameter::Type::Targets && type != Parameter::Type::Place) ||
                    name.type != Name::Type::Named) {
                    continue;
                }
                for (const EntityId id : bearersOf(program, name.text)) {
                    effects.emplace(id, action.spec->word);
                }
            }
        }
    }
    return effects;
}

} // namespace

std::vector<EntityId> bearersOf(const Program& program, const std::string& name) {
    std::vector<EntityId> ids = program.named(name);
    return ids.empty() ? program.ofType(name) : ids;
}

std::vector<Wire> wiresOf(const Program& program, std::size_t most) {
    std::map<std::string, Ids> changers = changersOfCounters(program);
    std::vector<Wire> wires;
    for (std::size_t index = 0; index < program.rules().size(); ++index) {
        const ProgramRule& entry = *program.rules()[index];
        if (!isWritten(entry)) {
            continue;
        }
        Ids causes = directCausesOf(program, entry);
        if (const std::optional<Condition>& condition = entry.parsed.rule->condition) {
            forEachOperand(*condition, [&](const Operand& operand) {
                causes.insert(changers[operand.counter].begin(), changers[operand.counter].end());
            });
        }
        if (causes.empty()) {
            causes.insert(noEntity);
        }
        for (const auto& [to, action] : effectsOf(program, entry)) {
            for (auto from = causes.begin(); from != causes.end() && wires.size() < most; ++from) {
                if (*from != to) {
                    wires.push_back({*from, to, index, action});
                }
            }
        }
    }
    return wires;
}

} // namespace diorama::logic
