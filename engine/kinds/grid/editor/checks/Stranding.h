#pragma once

#include "engine/kinds/grid/editor/checks/UpperBound.h"
#include "engine/world/Problem.h"

#include <set>

namespace diorama::grid {

/// A warning for each place that a player can drop into, and then neither leave nor win from: at all, or for want of a
/// coloured key that was left above. `bound` is the level's own, and `inRules` are the entities that rules speak of.
std::vector<Problem> findStrandingDrops(const UpperBound& bound, const World& world, const logic::Program& program,
                                        const std::set<EntityId>& inRules, const Progress& progress);

} // namespace diorama::grid
