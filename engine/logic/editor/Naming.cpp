#include "engine/logic/editor/Naming.h"

#include "engine/core/Text.h"

namespace diorama::logic {
namespace {

using CounterMap = std::function<std::string(const std::string&)>;

/// `properties`, with each counter that they name passed through `map`.
Properties withCountersMapped(Properties properties, std::span<const PropertySpec> specs, const CounterMap& map) {
    for (const PropertySpec& spec : specs) {
        const Value& before = spec.in(properties);
        Value after = before;
        if (spec.type == PropertySpec::Type::Counter && !before.text().empty()) {
            after = map(before.text());
        } else if (spec.type == PropertySpec::Type::Amounts) {
            Properties amounts;
            for (const auto& [counter, amount] : before.object()) {
                amounts.set(map(counter), amount);
            }
            after = amounts;
        } else if (spec.type == PropertySpec::Type::Records) {
            Value::List records;
            for (const Value& record : before.list()) {
                records.emplace_back(withCountersMapped(record.object(), spec.fields, map));
            }
            after = records;
        }
        if (after != before) {
            properties.set(spec.key, after);
        }
    }
    return properties;
}

} // namespace

bool namesType(const PropertySpec& field) {
    return field.type == PropertySpec::Type::Text && (field.key == "type" || field.key == "bonus");
}

void renameEntities(Level& level, const std::set<EntityId>& ids, const std::string& name,
                    const Vocabulary& vocabulary) {
    NewNames names;
    for (const EntityId id : ids) {
        if (const Entity* found = level.entities.find(id)) {
            Entity entity = *found;
            names[nameOf(entity)] = name;
            entity.properties.set(nameKey, name);
            if (name.empty()) {
                entity.properties.take(nameKey);
            }
            level.entities.put(std::move(entity));
        }
    }
    names.erase("");
    for (const Entity& other : level.entities) {
        if (!ids.contains(other.id)) {
            names.erase(nameOf(other));
        }
    }
    if (!name.empty() && !names.empty()) {
        renameIn(level, vocabulary, Namespace::Entities, names);
    }
}

std::string ensureName(Level& level, EntityId id, const Schema& schema) {
    Entity entity = *level.entities.find(id);
    if (!nameOf(entity).empty()) {
        return nameOf(entity);
    }
    std::set<std::string> taken;
    for (const Entity& other : level.entities) {
        taken.insert(nameOf(other));
    }
    std::string name;
    for (int number = 1; name.empty() || taken.contains(name) || schema.entityType(name) != nullptr; ++number) {
        name = lowerCase(entity.type) + std::to_string(number);
    }
    entity.properties.set(nameKey, name);
    level.entities.put(std::move(entity));
    return name;
}

void rename(Properties& owner, std::span<const PropertySpec> specs, const Renaming& renaming,
            const Vocabulary& vocabulary) {
    renameIn(owner, vocabulary, renaming.space, renaming.names);
    owner = withCountersMapped(owner, specs, [&](const std::string& counter) {
        const auto found = renaming.names.find(lowerCase(counter));
        return renaming.space != Namespace::Counters || found == renaming.names.end() ? counter : found->second;
    });
}

void rename(Level& level, const Schema& schema, const Renaming& renaming, const Vocabulary& vocabulary) {
    rename(level.settings, schema.settings, renaming, vocabulary);
    for (const Entity& entity : Entities(level.entities)) {
        const EntityType* type = schema.entityType(entity.type);
        Entity renamed = entity;
        rename(renamed.properties, type != nullptr ? type->properties : std::span<const PropertySpec>(), renaming,
               vocabulary);
        if (renaming.space == Namespace::Entities && renaming.names.contains(nameOf(entity))) {
            renamed.properties.set(nameKey, renaming.names.at(nameOf(entity)));
        }
        if (renamed != entity) {
            level.entities.put(std::move(renamed));
        }
    }
}

std::optional<std::string> nameUsedOutside(const Program& program, const Level& level, const std::set<EntityId>& ids) {
    const Entity* first = ids.empty() ? nullptr : level.entities.find(*ids.begin());
    std::string name = first != nullptr ? nameOf(*first) : "";
    for (const Entity& entity : level.entities) {
        if (ids.contains(entity.id) != (nameOf(entity) == name)) {
            return std::nullopt;
        }
    }
    for (const auto& rule : program.rules()) {
        const bool isOutside = rule->origin.owner == Origin::Owner::Game || rule->origin.owner == Origin::Owner::Type;
        for (const Mention& mention : rule->parsed.mentions) {
            if (isOutside && mention.role == Role::Name && mention.text == name) {
                return name;
            }
        }
    }
    return std::nullopt;
}

std::set<std::string> countersNamedIn(const Properties& properties, std::span<const PropertySpec> specs) {
    std::set<std::string> counters;
    withCountersMapped(properties, specs, [&](const std::string& counter) {
        counters.insert(lowerCase(counter));
        return counter;
    });
    return counters;
}

} // namespace diorama::logic
