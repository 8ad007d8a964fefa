#include "engine/kinds/grid/game/state/AttackSpec.h"

#include "engine/core/Text.h"
#include "engine/core/Ticks.h"

namespace diorama::grid {
namespace {

constexpr Fixed swordsLength = Fixed::from(1.5);
constexpr Fixed bitesLength = Fixed::from(0.95);
/// Of a missile that might else circle for ever.
constexpr int longestFlight = 10 * ticksPerSecond;

} // namespace

int ticksIn(const Value& seconds) {
    return Value(seconds.number() * ticksPerSecond).integer();
}

Fixed perTick(const Value& speed) {
    return Fixed::from(speed.number() / ticksPerSecond);
}

AttackSpec AttackSpec::from(const Properties& values, bool isWeapon) {
    AttackSpec made;
    const std::string& kind = values["attack"].text();
    const bool isMelee = kind == "melee";
    const double reach = values["reach"].number();
    made.damage = values["damage"].integer();
    made.pellets = values["pellets"].integer();
    made.spread = angleFromDegrees(values["spread"].number());
    made.range = isMelee ? (isWeapon ? swordsLength : bitesLength) : longestRange;
    made.range = reach > 0 ? Fixed::from(reach) : made.range;
    made.windUpTicks = std::max(isWeapon ? 0 : 1, ticksIn(values["wind_up"]));
    made.reloadTicks = ticksIn(values["reload"]);
    made.sound = values["sound"].text();
    if (kind == "bullet") {
        made.attack = Attack::Bullet;
    } else if (kind == "missile") {
        made.attack = Attack::Missile;
        made.missileSprite = values["missile_sprite"].text();
        made.missileSpeed = perTick(values["missile_speed"]);
        made.homing = angleFromDegrees(values["homing"].number() / ticksPerSecond);
        made.splash = Fixed::from(values["splash"].number());
        made.bounces = values["bounces"].integer();
        made.flightTicks = made.homing > 0 ? longestFlight : 0;
        made.flightTicks = reach > 0 ? (made.range / made.missileSpeed).floor() + 1 : made.flightTicks;
    }
    made.ammoCounter = lowerCase(values["ammo_counter"].text());
    if (isWeapon && !isMelee && made.ammoCounter.empty()) {
        made.ammoCounter = "ammo";
    }
    made.ammoUse = made.ammoCounter.empty() ? 0 : values["ammo_use"].integer();
    made.flashes = values["flash"].flag() && !isMelee;
    made.leastRange = Fixed::from(values["from"].number());
    made.belowHealth = values["below"].integer(100);
    return made;
}

} // namespace diorama::grid
