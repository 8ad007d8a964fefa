#pragma once

#include "engine/kinds/grid/game/state/World.h"

/// Push walls and moving walls.
namespace diorama::grid {

/// Whether what was placed in a cell stops a sliding wall, whatever has become of it since.
bool stopsSlidingWalls(const World& world, Cell cell);
/// How many cells the wall in a cell can move toward a side, up to `most`.
int roomToSlide(const World& world, Cell cell, int side, int most);
/// False if there is no wall, or it has no room.
bool startSlidingWall(World& world, Cell cell, int side, int most);
/// The same for a wall that has the flag for it.
bool pushWall(World& world, Cell cell, int side);
/// Moves each wall that is under way on by this many cells.
void advanceSlidingWalls(World& world, Fixed step);
/// Moves a wall as far as it had got in another world or a save, unless it has since been erased or its goal walled in.
void resumeSlidingWall(World& world, SlidingWall wall);

} // namespace diorama::grid
