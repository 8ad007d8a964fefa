#pragma once

#include "engine/core/Fixed.h"
#include "engine/core/Value.h"

namespace diorama::grid {

enum class Attack : std::uint8_t { Melee, Bullet, Missile };

/// One way of attacking, of a weapon or an enemy. Lengths are in cells.
struct AttackSpec {
    static constexpr Fixed longestRange = Fixed::fromInt(24);

    Attack attack = Attack::Melee;
    /// Of each pellet.
    int damage = 0;
    int pellets = 0;
    /// To each side of the aim.
    Angle spread = 0;
    /// Between the middles of the attacker and the target.
    Fixed range;
    int windUpTicks = 0;
    int reloadTicks = 0;
    std::string sound;

    /// Empty unless it is a missile.
    std::string missileSprite;
    /// In a tick, as is `homing`.
    Fixed missileSpeed;
    Angle homing = 0;
    Fixed splash;
    int bounces = 0;
    /// After which a missile goes off by itself; 0 for never.
    int flightTicks = 0;

    /// A weapon takes `ammoUse` from this counter. With none, it is free.
    std::string ammoCounter;
    int ammoUse = 0;
    bool flashes = false;

    /// An enemy uses it only from this far, and from this per cent of its health down.
    Fixed leastRange;
    int belowHealth = 100;

    /// `values` has the keys of such an attack, in range.
    static AttackSpec from(const Properties& values, bool isWeapon);
};

/// To the nearest tick.
int ticksIn(const Value& seconds);
/// From cells a second to cells a tick.
Fixed perTick(const Value& speed);

} // namespace diorama::grid
