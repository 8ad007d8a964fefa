#pragma once

#include "engine/logic/Host.h"
#include "engine/world/Schema.h"

namespace diorama::logic {

/// "Door “gate”", or with no name, "Door".
Message describe(const Entity& entity, const Schema& schema);
/// Whose rule it is.
Message describe(const Origin& origin, const Entities& entities, const Schema& schema);

/// Why a rule ran, or was stopped: what set it off, and each value that it read.
std::vector<Message> explain(const Trace& trace, const Entities& entities, const Schema& schema);

} // namespace diorama::logic
