#pragma once

#include "engine/edit/Tool.h"

namespace diorama::grid {

/// The tools that make architecture.

ToolSpec roomTool();
ToolSpec stairsTool();
ToolSpec thinWallTool();

/// Raises the floor, the ceiling or the wall that is pointed at, or all of that sort in the selection, by so many
/// eighths. Returns the step's name, or nothing if what is pointed at has no height.
Message raiseByWheel(Level& level, const Selection& selection, const Hit& hit, int notches, const Locks& locked);

} // namespace diorama::grid
