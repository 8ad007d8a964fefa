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

void renameCounters(Properties& owner, std::span<const PropertySpec> specs, const NewNames& names,
                    const Vocabulary& vocabulary) {
    renameIn(owner, vocabulary, Namespace::Counters, names);
    owner = withCountersMapped(owner, specs, [&](const std::string& counter) {
        const auto found = names.find(lowerCase(counter));
        return found == names.end() ? counter : found->second;
    });
}

void renameCounters(Level& level, const Schema& schema, const NewNames& names, const Vocabulary& vocabulary) {
    renameCounters(level.settings, schema.settings, names, vocabulary);
    for (const Entity& entity : Entities(level.entities)) {
        const EntityType* type = schema.entityType(entity.type);
        Entity renamed = entity;
        renameCounters(renamed.properties, type != nullptr ? type->properties : std::span<const PropertySpec>(), names,
                       vocabulary);
        if (renamed != entity) {
            level.entities.put(std::move(renamed));
        }
    }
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
