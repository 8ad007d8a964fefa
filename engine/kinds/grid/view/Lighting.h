#pragma once

#include "engine/core/Image.h"
#include "engine/kinds/grid/game/state/World.h"

namespace diorama::grid {

/// The light of each cell of an area on the map: what was painted, plus the lamps that are on. Lamplight spreads round
/// corners, and stops at walls and doors.
Bitmap<std::uint8_t> lightIn(const World& world, const Area& area);

} // namespace diorama::grid
