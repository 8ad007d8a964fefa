#pragma once

#include "engine/play/Game.h"
#include "engine/world/Entity.h"
#include "engine/world/Schema.h"

namespace diorama {

/// The properties with which an exit leads to a level of the designer's choice, and to a named entity there.
constexpr std::string_view leadsToKey = "leads_to";
PropertySpec leadsToSpec();
PropertySpec entranceSpec();

/// The level is won at this exit. Adds the departure, if it leads somewhere.
void departThrough(const Entity& exit, std::vector<GameEvent>& events);

} // namespace diorama
