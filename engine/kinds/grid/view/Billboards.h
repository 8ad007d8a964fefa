#pragma once

#include "engine/kinds/grid/view/Raycaster.h"

namespace diorama::grid {

class GridGame;

/// How a thing looks from `eye` at a tick of the game.
Billboard billboardOf(const Thing& thing, const Live& live, glm::dvec2 eye, int tick, Art& art);
/// The things that may be in a shot. A designer sees those that wait, too.
void addThings(Shot& shot, const World& world, int tick, bool showsWaiting, Art& art);
/// What the player sees, in `rows` rows of a screen that is `height` high.
Shot shotOf(const GridGame& game, int rows, int height, Art& art);

} // namespace diorama::grid
