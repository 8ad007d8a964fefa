#include "engine/kinds/grid/game/Weapons.h"

#include "engine/kinds/grid/game/Combat.h"
#include "engine/kinds/grid/game/Enemies.h"
#include "engine/kinds/grid/game/Passage.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed weaponRange = Fixed::fromInt(24);
constexpr int swapTicks = 12;
constexpr int dryFireTicks = 20;

void chooseWeapon(Tick& tick, Actions pressed) {
    Player& player = tick.game.player;
    if (player.weapon == nothing) {
        return;
    }
    const int count = tick.game.weaponCount();
    const int stride = pressed.has(Action::PreviousItem) ? count - 1 : 1;
    const bool cycles = pressed.has(Action::NextItem) || pressed.has(Action::PreviousItem);
    for (int turn = 1; turn < count; ++turn) {
        const int weapon = (player.weapon + turn * stride) % count;
        if (player.has(weapon) && (cycles || pressed.has(slotAction(*tick.game.weapons()[weapon])))) {
            player.weapon = weapon;
            player.reload = std::max(player.reload, swapTicks);
            player.shotAt = Player::longAgo;
            tick.play(stock::SoundId::Empty);
            return;
        }
    }
}

/// Changes to the last weapon that has ammunition enough, if any has.
void dryFire(Tick& tick) {
    Player& player = tick.game.player;
    for (int weapon = 0; weapon < tick.game.weaponCount(); ++weapon) {
        if (player.has(weapon) && tick.game.weapons()[weapon]->ammoUse <= player.ammo) {
            player.weapon = weapon;
        }
    }
    player.reload = dryFireTicks;
    tick.play(stock::SoundId::Empty);
}

void fireWeapon(Tick& tick, const Definition& weapon) {
    GameState& game = tick.game;
    Player& player = game.player;
    player.ammo -= weapon.ammoUse;
    player.reload = weapon.reloadTicks;
    player.shotAt = game.now;
    tick.play(weapon.sound);
    for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
        const int scatter = game.random.between(-weapon.spread, weapon.spread);
        const FixedVec2 along = direction(static_cast<Angle>(player.angle + scatter));
        const ShotHit hit = traceShot(game, along);
        const Fixed standOff = Fixed::from(hit.entity == nothing ? 0.1 : 0.3);
        const FixedVec2 puff = player.position + along * (hit.distance - standOff);
        if (hit.entity != nothing) {
            hurtEntity(tick, hit.entity, rollDamage(game.random, weapon.damage));
        } else if (pellet == 0) {
            tick.play(stock::SoundId::Ricochet, puff);
        }
        game.effects.push_back({puff, false, game.now});
    }
    alertEnemiesInEarshot(tick);
}

} // namespace

ShotHit traceShot(const GameState& game, FixedVec2 along) {
    const World& world = game.world;
    const FixedVec2 from = game.player.position;
    ShotHit nearest{nothing, traceSight(world, from, along, weaponRange).distance};
    const Area path = Area::between(placeOf(from), placeOf(from + along * nearest.distance));
    world.forEachIn(path.grown(1), [&](int index) {
        const FixedVec2 offset = world.state(index).position - from;
        const Fixed distance = dot(offset, along);
        if (world.canBeHurt(index) && distance > Fixed() && distance < nearest.distance &&
            abs(dot(offset, rightOf(along))) < hitRadius) {
            nearest = {index, distance};
        }
    });
    return nearest;
}

Action slotAction(const Definition& weapon) {
    return static_cast<Action>(static_cast<int>(Action::Item1) + weapon.slot - 1);
}

void updateWeapon(Tick& tick, Actions held, Actions pressed) {
    Player& player = tick.game.player;
    chooseWeapon(tick, pressed);
    player.reload = std::max(0, player.reload - 1);
    if (!held.has(Action::Fire) || player.reload > 0 || player.weapon == nothing) {
        return;
    }
    const Definition& weapon = *tick.game.weapons()[player.weapon];
    if (player.ammo < weapon.ammoUse) {
        dryFire(tick);
    } else {
        fireWeapon(tick, weapon);
    }
}

} // namespace diorama::grid
