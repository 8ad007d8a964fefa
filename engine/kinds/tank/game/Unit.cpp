#include "engine/kinds/tank/game/Unit.h"

namespace diorama::tank {

Unit Unit::at(const TankType& type, FixedVec2 position, Heading heading, EntityId origin) {
    Unit unit{&type, position, heading, yawOf(heading), heading, {}, type.health};
    unit.origin = origin;
    return unit;
}

const Phase& Unit::phase() const {
    const Phase* reached = &type->phases.front();
    for (const Phase& phase : type->phases) {
        reached = 100 * health <= phase.below * type->health ? &phase : reached;
    }
    return *reached;
}

void Unit::putAt(FixedVec2 place) {
    position = place;
    speed = {};
    isOnTeleport = true;
    ai.route = {};
}

} // namespace diorama::tank
