#pragma once

#include "engine/core/Message.h"
#include "engine/world/Entity.h"

#include <span>

namespace diorama {

/// Gives keys and doors Diorama's three colours, from however another game pairs them: a colour, a number or a name,
/// in a property or in the entity's "name".
void colourLocks(std::span<Entity> entities, std::vector<Message>& warnings);

} // namespace diorama
