#pragma once

#include "engine/core/Value.h"
#include "engine/world/Problem.h"

namespace diorama {

/// The keys and values of a status bar's file that the game would pass over.
std::vector<Problem> checkHudKeys(const Value& file);

} // namespace diorama
