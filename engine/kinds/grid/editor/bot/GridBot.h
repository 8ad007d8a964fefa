#pragma once

#include "engine/play/Game.h"

namespace diorama::grid {

/// Follows the solver's steps to the exit, fighting what it meets and fetching what it needs.
std::unique_ptr<Bot> createGridBot();

} // namespace diorama::grid
