#include "engine/kinds/tank/view/Interpolation.h"

namespace diorama::tank {

std::vector<Interpolation::Pose> Interpolation::posesOf(const Battle& battle) {
    std::vector<Pose> poses;
    poses.reserve(battle.units.size());
    for (const Unit& unit : battle.units) {
        poses.push_back({unit.type->code, unit.age, unit.position, unit.yaw});
    }
    return poses;
}

// A type and an age name a unit, but for those that a rule spawns together. One that was teleported has no past.
const Interpolation::Pose* Interpolation::poseBefore(const Unit& unit) const {
    for (const Pose& pose : before_) {
        if (pose.type == unit.type->code && pose.age == unit.age - 1 &&
            Box::around(pose.position, tankHalf).overlaps({unit.position, unit.position})) {
            return &pose;
        }
    }
    return nullptr;
}

glm::vec3 Interpolation::positionOf(const Unit& unit, float height) const {
    const Pose* before = poseBefore(unit);
    const FixedVec2 moved = before != nullptr ? unit.position - before->position : FixedVec2();
    return inWorld(unit.position, height) - inWorld(moved) * lag_;
}

float Interpolation::yawOf(const Unit& unit) const {
    const Pose* before = poseBefore(unit);
    const int shortestTurn = before != nullptr ? static_cast<std::int16_t>(unit.yaw - before->yaw) : 0;
    return glm::degrees(toRadians(unit.yaw)) - static_cast<float>(shortestTurn) * 90 / quarterTurn * lag_;
}

// A shot flies straight, and already in the tick that fires it, so it needs no pose.
Shot Interpolation::shown(Shot shot) const {
    const Fixed notYetFlown = shot.speed * Fixed::from(lag_);
    shot.position = shot.position - toward(shot.heading, notYetFlown);
    shot.flown -= notYetFlown;
    return shot;
}

} // namespace diorama::tank
