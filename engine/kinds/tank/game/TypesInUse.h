#pragma once

#include "engine/kinds/tank/types/Definitions.h"
#include "engine/world/Entity.h"

namespace diorama::tank {

/// The keys of the tanks and the bonuses that can appear in a level, whether or not they are defined: those that
/// `placed` has, that chance draws, that waves bring, that rules spawn and that any of these, or a block, drops.
std::vector<std::string> typesInUse(const Definitions& types, const Properties& settings, const Value& game,
                                    const std::vector<std::string>& placed);

/// The type of each Tank and Bonus line.
std::vector<std::string> placedTypes(const Entities& entities);

} // namespace diorama::tank
