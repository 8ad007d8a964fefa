#pragma once

#include "engine/edit/Tool.h"

namespace diorama::planet {

std::vector<ToolSpec> sculptTools();
/// Puts a pin in the first view of the planet: on land and clear of other pins, where there is such a place.
void addPin(Level& map, const std::string& level);

} // namespace diorama::planet
