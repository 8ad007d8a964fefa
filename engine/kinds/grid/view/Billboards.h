#pragma once

#include "engine/kinds/grid/view/raycaster/Raycaster.h"

namespace diorama::grid {

struct GameState;

/// How an entity looks from `eye` at a tick of the game.
Billboard billboardOf(const PlacedEntity& entity, const EntityState& state, glm::dvec2 eye, int tick, Art& art);
/// The entities that may be in a scene. A designer sees those that wait, too.
void addEntities(GridScene& scene, const World& world, int tick, bool showsWaiting, Art& art);
/// What the player sees, in `rows` rows of a screen that is `height` high.
GridScene sceneOf(const GameState& game, int rows, int height, Art& art);

} // namespace diorama::grid
