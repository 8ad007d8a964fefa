#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Schema.h"

namespace diorama::tank {

/// The schema with what rules can name besides: the base, the mission's enemies, and each tank and bonus.
Schema schemaWithTypes(Assets& assets);

/// `definitionRoles`, with what a form needs: hints, and which keys mean nothing when.
std::vector<EntityType> rolesForForms();

/// See `KindEditor::completeDefinition`. A block is known by its material, so one that has chosen another block's, or
/// the one that the stock models share, gets a copy under its own name.
Result<std::map<std::string, std::string>> completeType(const std::string& key, Properties& definition, Assets& assets);

} // namespace diorama::tank
