#pragma once

#include "engine/world/Schema.h"

namespace diorama::tank {

constexpr std::string_view definitionFolder = "tanks";

std::string definitionPath(std::string_view key);

/// The keys of a tank's, a bonus's and a block's definition, in that order.
const std::vector<EntityType>& definitionRoles();

} // namespace diorama::tank
