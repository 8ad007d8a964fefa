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

struct Renaming {
    /// Entities or counters.
    Namespace space = Namespace::Counters;
    NewNames names;
};

/// Renames in rules, in each property that names a counter, and in a level, the entities that bear a name.
void rename(Properties& owner, std::span<const PropertySpec> specs, const Renaming& renaming,
            const Vocabulary& vocabulary);
void rename(Level& level, const Schema& schema, const Renaming& renaming, const Vocabulary& vocabulary);

/// The name that these entities share with no others, if the game's or a type's rules use it.
std::optional<std::string> nameUsedOutside(const Program& program, const Level& level, const std::set<EntityId>& ids);

/// In lower case, the counters that some properties name, other than in rules.
std::set<std::string> countersNamedIn(const Properties& properties, std::span<const PropertySpec> specs);

} // namespace diorama::logic
