#pragma once

#include "engine/kinds/grid/view/GridScene.h"

#include <functional>

namespace diorama::grid {

struct GameState;

/// How an entity looks from `eye` at a tick of the game.
Billboard billboardOf(const World& world, const PlacedEntity& entity, const EntityState& state, glm::dvec2 eye,
                      int tick, Art& art);
/// Whether something that reaches so far to each side of a place may be in the picture.
using ShowTest = std::function<bool(glm::dvec2 position, float reach)>;
void addEntities(GridScene& scene, const World& world, Art& art, const ShowTest& mayShow);
/// What the player sees, in `rows` rows of a screen that is `height` high. One who has died has `fallen` so
/// far, from 0 to 1.
GridScene sceneOf(const GameState& game, int rows, int height, Art& art, float fallen = 0);

} // namespace diorama::grid
