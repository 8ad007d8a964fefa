#include "engine/logic/editor/RuleRenaming.h"

#include "engine/core/Text.h"
#include "engine/logic/editor/RuleWriter.h"

#include <algorithm>
#include <set>

namespace diorama::logic {
namespace {

using Words = std::set<std::string>;

bool liesIn(Namespace space, Role role) {
    switch (space) {
    case Namespace::Entities:
        return role == Role::Name || role == Role::NewName;
    case Namespace::Counters:
        return role == Role::CounterRead || role == Role::CounterChanged;
    case Namespace::Types:
        return role == Role::Name || role == Role::EntityType;
    case Namespace::SpawnedTypes:
        return role == Role::EntityType;
    case Namespace::Files:
        break;
    }
    return role == Role::Sound || role == Role::Level;
}

/// The words of some rules, by their role.
struct Usage {
    std::map<Role, Words> words;
    /// The counters that are changed other than by spending them.
    Words supplied;

    void add(const ParsedRule& rule) {
        for (const Mention& mention : rule.mentions) {
            words[mention.role].insert(mention.text);
        }
        if (rule.rule) {
            addSupplied(rule.rule->actions);
            addSupplied(rule.rule->otherwise);
        }
    }

    void addSupplied(const std::vector<Action>& actions) {
        for (const Action& action : actions) {
            const bool spends = action.spec->word == "add" && action.arguments[1].operand.number < 0;
            for (std::size_t index = 0; index < action.arguments.size() && !spends; ++index) {
                if (action.spec->parameters[index].type == Parameter::Type::Counter) {
                    supplied.insert(action.arguments[index].operand.counter);
                }
            }
        }
    }
    bool has(Namespace space, const std::string& word) const {
        return std::ranges::any_of(
            words, [&](auto& entry) { return liesIn(space, entry.first) && entry.second.contains(word); });
    }
};

/// "gate2" for "gate", and "gate3" for "gate2" if that is taken too.
std::string numbered(const std::string& name, const std::function<bool(const std::string&)>& isTaken) {
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    int number = 2;
    while (isTaken(stem + std::to_string(number))) {
        ++number;
    }
    return stem + std::to_string(number);
}

} // namespace

std::string renamedIn(std::string rule, const Vocabulary& vocabulary, Namespace space, const NewNames& names) {
    std::vector<Mention> mentions = parseRule(rule, vocabulary).mentions;
    std::ranges::reverse(mentions); // So that no change moves one that is yet to be made.
    for (const Mention& mention : mentions) {
        const auto found = liesIn(space, mention.role) ? names.find(lowerCase(mention.text)) : names.end();
        if (found == names.end()) {
            continue;
        }
        const bool isInBraces = rule.substr(mention.first + mention.length).starts_with('}');
        const std::string written = space == Namespace::Files ? writeText(found->second) : writeName(found->second);
        rule.replace(mention.first, mention.length, isInBraces ? found->second : written);
    }
    return rule;
}

bool renameIn(Properties& owner, const Vocabulary& vocabulary, Namespace space, const NewNames& names) {
    const Value& before = owner[rulesKey];
    const auto renamed = [&](const Value& rule) {
        return rule.isText() ? Value(renamedIn(rule.text(), vocabulary, space, names)) : rule;
    };
    Value::List list;
    std::ranges::transform(before.list(), std::back_inserter(list), renamed);
    const Value after = before.isList() ? Value(std::move(list)) : renamed(before);
    if (after == before) {
        return false;
    }
    owner.set(rulesKey, after);
    return true;
}

void renameIn(Level& level, const Vocabulary& vocabulary, Namespace space, const NewNames& names) {
    renameIn(level.settings, vocabulary, space, names);
    for (const Entity& entity : Entities(level.entities)) {
        if (!entity.properties.contains(rulesKey)) {
            continue;
        }
        if (Entity renamed = entity; renameIn(renamed.properties, vocabulary, space, names)) {
            level.entities.put(std::move(renamed));
        }
    }
}

void keepWiringInside(std::span<Entity> pasted, const Program& level) {
    Usage inside;
    Usage ofEntities;
    Usage shared;
    Words borne;
    for (const Entity& entity : pasted) {
        borne.insert(nameOf(entity));
        for (const std::string& rule : ruleTexts(entity.properties[rulesKey])) {
            inside.add(parseRule(rule, level.vocabulary()));
        }
    }
    borne.insert(inside.words[Role::NewName].begin(), inside.words[Role::NewName].end());
    for (const auto& rule : level.rules()) {
        (rule->origin.owner == Origin::Owner::Entity ? ofEntities : shared).add(rule->parsed);
    }

    NewNames names;
    NewNames counters;
    const auto giveNew = [&](NewNames& given, Namespace space, const std::string& old) {
        const auto isInLevel = [&](const std::string& word) {
            return ofEntities.has(space, word) || shared.has(space, word) ||
                   (space == Namespace::Entities ? !level.named(word).empty() : level.counter(word) != nullptr);
        };
        const auto isTaken = [&](const std::string& word) {
            return isInLevel(word) || inside.has(space, word) || borne.contains(word) ||
                   std::ranges::any_of(given, [&](auto& entry) { return entry.second == word; });
        };
        if (isInLevel(old) && !shared.has(space, old)) {
            const std::string fresh = numbered(old, isTaken);
            given[old] = fresh;
        }
    };
    for (const std::string& name : inside.words[Role::Name]) {
        if (borne.contains(name)) {
            giveNew(names, Namespace::Entities, name);
        }
    }
    // What the copy only spends, as a shop does gold, comes from outside it.
    for (const std::string& counter : inside.supplied) {
        const CounterSpec* spec = level.counter(counter);
        if (inside.words[Role::CounterRead].contains(counter) && spec != nullptr && !spec->isDeclared) {
            giveNew(counters, Namespace::Counters, counter);
        }
    }
    for (Entity& entity : pasted) {
        if (const auto found = names.find(nameOf(entity)); found != names.end()) {
            entity.properties.set(nameKey, found->second);
        }
        renameIn(entity.properties, level.vocabulary(), Namespace::Entities, names);
        renameIn(entity.properties, level.vocabulary(), Namespace::Counters, counters);
    }
}

} // namespace diorama::logic
