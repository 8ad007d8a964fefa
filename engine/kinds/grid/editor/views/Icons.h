#pragma once

#include "engine/kinds/grid/game/state/EntityTable.h"

namespace diorama::grid {

/// Tells apart the entities whose icons differ.
std::string iconKey(const PlacedEntity& entity);
/// Whether the game shows nothing of it, so that its icon is a badge.
bool isUnseen(const PlacedEntity& entity);
/// Its sprite or texture, or its badge.
Image iconOf(const PlacedEntity& entity, Assets& assets);

/// Each flag has a mark of its own shape and place, so that any of them can be read together.
constexpr int markSide = 32;
/// The flags whose marks cover a point of a cell, from 0 to `markSide` - 1 each way.
CellValue marksAt(int x, int y);
/// Of the lowest of them.
Colour flagColour(unsigned flags);
Image flagIcon(int bit);

} // namespace diorama::grid
