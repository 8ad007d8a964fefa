#pragma once

#include "io/merge/ListMatching.h"

namespace diorama {

/// For each item of `older`: whether it is a step, and another account of what became of it takes about as few edits as
/// that of `matches`. Waves of 2 and 4 tanks that are now of 4 and 6 may both have grown, or the first may have made
/// way for a third.
std::vector<bool> guessedSteps(std::span<const ListItem> older, std::span<const ListItem> newer,
                               const Matches& matches);

} // namespace diorama
