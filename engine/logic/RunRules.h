#pragma once

#include "engine/logic/Machine.h"

namespace diorama::logic {

/// One tick of the rules, which a game runs after its movement. `answer` is the player's to the machine's question,
/// from 1, or 0.
void runRules(Machine& machine, Host& host, int answer = 0);

} // namespace diorama::logic
