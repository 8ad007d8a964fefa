#pragma once

#include "engine/kinds/tank/game/Battle.h"
#include "engine/kinds/tank/view/Interpolation.h"
#include "engine/kinds/tank/view/Scene.h"

namespace diorama::tank {

constexpr Colour white = Colour::rgb(0xFFFFFF);

/// A stock model that faces its own -Z, as the original's tank does, turned to a yaw in degrees.
glm::mat4 facing(glm::vec3 position, float yaw, float scale = 1);
float degreesOf(Heading heading);

/// The pad that marks a point on the ground.
void addPad(Scene& scene, Role role, glm::vec3 position);
/// Everything of a battle that is not scenery: points, units, shots and the bonus.
void addBattle(Scene& scene, const Battle& battle, const Interpolation& interpolation = {});

} // namespace diorama::tank
