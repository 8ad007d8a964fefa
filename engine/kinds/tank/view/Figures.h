#pragma once

#include "engine/kinds/tank/game/Battle.h"
#include "engine/kinds/tank/view/GpuAssets.h"
#include "engine/kinds/tank/view/Interpolation.h"
#include "engine/kinds/tank/view/Scene.h"

namespace diorama::tank {

constexpr Colour white = Colour::rgb(0xFFFFFF);
/// It turns the first player's gold to green.
constexpr Colour secondPlayersTint = Colour::rgb(0x58F0FF);

/// A stock model that faces its own -Z, as the original's tank does, turned to a yaw in degrees.
glm::mat4 facing(glm::vec3 position, float yaw, float scale = 1);
float degreesOf(Heading heading);

/// What turns a look's mesh, which has these bounds, to face -Z, and if it `fits`, makes it `width` wide.
glm::mat4 fitting(const Look& look, const Bounds& mesh, float width);

/// These two draw a type at a pose. A tank's own tint depends on its phase, and so is the caller's to give.
void addFigure(Scene& scene, GpuAssets& assets, const TankType& type, const glm::mat4& pose, Colour tint = white,
               Colour glow = {0, 0, 0, 0}, Pass pass = Pass::Solid);
void addFigure(Scene& scene, GpuAssets& assets, const BonusType& type, const glm::mat4& pose, Colour tint = white,
               Pass pass = Pass::Solid);

/// The pad that marks a point on the ground.
void addPad(Scene& scene, Role role, glm::vec3 position);

/// What moves on conveyors and teleports.
void addDevices(Scene& scene);

/// Everything of a battle that is not scenery: points, units, shots and bonuses.
void addBattle(Scene& scene, GpuAssets& assets, const Battle& battle, const Interpolation& interpolation = {});

} // namespace diorama::tank
