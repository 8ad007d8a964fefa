#include "engine/kinds/tank/game/Unit.h"

#include "engine/play/Game.h"

namespace diorama::tank {
namespace {

constexpr Fixed perSecond(double units) {
    return Fixed::from(units / ticksPerSecond);
}

// clang-format off
constexpr std::array<Archetype, 6> archetypes{{
    //  mesh           health  drive                  gun                       roams hunts raids reaction early late score
    {"game/player.mdl", 200, Drive{perSecond(10)},  Gun{26, perSecond(36)}},
    {"game/base.mdl",   400},
    {"game/grunt.mdl",  100, Drive{perSecond(5.5)}, Gun{80, perSecond(20)}, Brain{4, 3, 3, 34, 6, 2, 100}},
    {"game/scout.mdl",  100, Drive{perSecond(9)},   Gun{90, perSecond(20)}, Brain{4, 5, 1, 34, 3, 3, 200}},
    {"game/sniper.mdl", 100, Drive{perSecond(5)},   Gun{100, perSecond(34)}, Brain{2, 7, 1, 30, 1, 3, 300}},
    {"game/heavy.mdl",  300, Drive{perSecond(4)},   Gun{70, perSecond(20)}, Brain{2, 1, 7, 40, 0, 3, 400}},
}};
// clang-format on

} // namespace

const Archetype& archetypeOf(UnitType type) {
    return archetypes[static_cast<std::size_t>(type)];
}

Unit Unit::at(UnitType type, FixedVec2 position, Heading heading, EntityId origin) {
    Unit unit{type, position, heading, yawOf(heading), heading, {}, archetypeOf(type).health};
    unit.origin = origin;
    return unit;
}

} // namespace diorama::tank
