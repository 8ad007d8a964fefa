#pragma once

#include "engine/logic/editor/RuleRenaming.h"
#include "engine/world/Schema.h"

#include <set>

namespace diorama::logic {

/// Whether a field of a record holds an entity type's id, as that of a drop does.
bool namesType(const PropertySpec& field);

/// Gives some entities a name. The level's rules follow, for each old name that no other entity still bears.
void renameEntities(Level& level, const std::set<EntityId>& ids, const std::string& name, const Vocabulary& vocabulary);

/// An entity's name. One that has none is given one, such as "door1".
std::string ensureName(Level& level, EntityId id, const Schema& schema);

/// Renames counters in rules, and in each property that names one.
void renameCounters(Properties& owner, std::span<const PropertySpec> specs, const NewNames& names,
                    const Vocabulary& vocabulary);
void renameCounters(Level& level, const Schema& schema, const NewNames& names, const Vocabulary& vocabulary);

/// In lower case, the counters that some properties name, other than in rules.
std::set<std::string> countersNamedIn(const Properties& properties, std::span<const PropertySpec> specs);

} // namespace diorama::logic
