// The weapons, missiles and explosions of a `GridGame`.
#include "engine/kinds/grid/game/GridGame.h"

#include <algorithm>

namespace diorama::grid {
namespace {

using stock::Noise;

constexpr Fixed targetRadius = Fixed::from(0.36);
constexpr int swapTicks = 12;
constexpr int dryTicks = 20;

} // namespace

void GridGame::chooseWeapon(Actions pressed) {
    const int count = static_cast<int>(weapons().size());
    const int stride = pressed.has(Action::PreviousItem) ? count - 1 : 1;
    const bool cycles = pressed.has(Action::NextItem) || pressed.has(Action::PreviousItem);
    for (int turn = 1; player_.weapon != nothing && turn < count; ++turn) {
        const int index = (player_.weapon + turn * stride) % count;
        const auto slotKey = static_cast<Action>(static_cast<int>(Action::Item1) + weapons()[index]->slot - 1);
        if (player_.has(index) && (cycles || pressed.has(slotKey))) {
            player_.weapon = index;
            player_.reload = std::max(player_.reload, swapTicks);
            player_.shotAt = Player::longAgo;
            sound(Noise::Empty);
            return;
        }
    }
}

std::pair<int, Fixed> GridGame::aimedAt(FixedVec2 along) const {
    const Trace wall = world_.look(player_.position, along, Fixed::fromInt(weaponRange));
    std::pair<int, Fixed> nearest{nothing, wall.distance};
    const Area path = Area::between(placeOf(player_.position), placeOf(player_.position + along * wall.distance));
    world_.forEachIn(path.grown(1), [&](int index) {
        const FixedVec2 offset = world_.live(index).position - player_.position;
        const Fixed distance = dot(offset, along);
        if (world_.canBeHurt(index) && distance > Fixed() && distance < nearest.second &&
            abs(dot(offset, rightOf(along))) < targetRadius) {
            nearest = {index, distance};
        }
    });
    return nearest;
}

void GridGame::shoot() {
    if (player_.weapon == nothing) {
        return;
    }
    const Definition& weapon = *weapons()[player_.weapon];
    if (player_.ammo < weapon.ammoUse) {
        for (int index = 0; index < static_cast<int>(weapons().size()); ++index) {
            player_.weapon = player_.has(index) && weapons()[index]->ammoUse <= player_.ammo ? index : player_.weapon;
        }
        player_.reload = dryTicks;
        sound(Noise::Empty);
        return;
    }
    player_.ammo -= weapon.ammoUse;
    player_.reload = weapon.reloadTicks;
    player_.shotAt = now_;
    sound(weapon.sound);
    for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
        const FixedVec2 along =
            direction(static_cast<Angle>(player_.angle + random_.between(-weapon.spread, weapon.spread)));
        const auto [target, distance] = aimedAt(along);
        const FixedVec2 spot = player_.position + along * (distance - Fixed::from(target == nothing ? 0.1 : 0.3));
        if (target != nothing) {
            hurt(target, random_.between(weapon.damage * 3 / 4, weapon.damage * 5 / 4));
        } else if (pellet == 0) {
            sound(Noise::Ricochet, spot);
        }
        bursts_.push_back({spot, false, now_});
    }
    makeNoise();
}

void GridGame::hurt(int index, int damage) {
    const Definition& type = *world_.thing(index).type;
    Live& live = world_.stir(index);
    live.wounds += damage;
    if (live.wounds >= type.health) {
        live.enter(Phase::Dying);
        sound(type.dieSound, live.position);
        if (type.role == Role::Enemy) {
            ++tally_.kills;
            activate(index);
        }
    } else if (type.role == Role::Enemy) {
        alert(index);
        if (live.phase != Phase::Flinching && random_.below(100) < type.flinch) {
            live.enter(Phase::Flinching);
            sound(type.painSound, live.position);
        }
    }
}

void GridGame::explode(int index) {
    const FixedVec2 middle = world_.live(index).position;
    const int damage = world_.thing(index).type->damage;
    world_.remove(index);
    bursts_.push_back({middle, damage > 0, now_});
    sound(damage > 0 ? Noise::Explosion : Noise::Ricochet, middle);
    const auto damageAt = [&](FixedVec2 at) {
        const Fixed share = Fixed::fromInt(1) - std::min(length(at - middle), blastRadius) / blastRadius;
        return share > Fixed() && world_.canSee(middle, at) ? (share * damage).floor() : 0;
    };
    hurtPlayer(damageAt(player_.position) / 2);
    world_.forEachIn(Area::around(placeOf(middle), blastRadius.floor() + 1), [&](int other) {
        if (const int taken = world_.canBeHurt(other) ? damageAt(world_.live(other).position) : 0; taken > 0) {
            hurt(other, taken);
        }
    });
    activate(index);
}

bool GridGame::fly(Missile& missile) {
    const FixedVec2 before = missile.position;
    missile.position += missile.velocity;
    const Cell cell = world_.terrain().cellAt(missile.position);
    const int prop = world_.propAt(cell);
    const auto touches = [&](FixedVec2 at) { return length(at - missile.position) < targetRadius; };
    if (touches(player_.position)) {
        hurtPlayer(missile.firedBy->damage);
    } else if (prop != nothing && world_.canBeHurt(prop) && touches(world_.live(prop).position)) {
        hurt(prop, missile.firedBy->damage);
    } else if (!world_.isOpaque(cell)) {
        return true;
    }
    bursts_.push_back({before, false, now_});
    sound(Noise::MissileHit, before);
    return false;
}

} // namespace diorama::grid
