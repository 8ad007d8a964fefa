#pragma once

#include "engine/edit/Tool.h"

namespace diorama::tank {

/// The select tool, with arrows that move the selection along an axis and a ring that turns it about Y.
ToolSpec selectWithGizmo();

/// Mirrors objects about the middle of their extent, along X (0) or Z (2).
void flipObjects(Level& level, const Selection& selection, int axis);

/// Turns objects about the middle of their extent. With `keepsGrid`, quarter turns leave blocks on their grid.
void turnObjects(Level& level, const Selection& selection, double degrees, bool keepsGrid);

} // namespace diorama::tank
