#include "engine/kinds/grid/game/combat/Weapons.h"

#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/combat/Combat.h"
#include "engine/kinds/grid/game/combat/Enemies.h"
#include "engine/kinds/grid/game/combat/Missiles.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/Sight.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr int swapTicks = 12;
constexpr int dryFireTicks = 20;
/// The slope, from the middle of the view, within which aim is helped.
constexpr Fixed mostHelp = Fixed::from(0.8);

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
            player.windUp = 0;
            tick.play(stock::SoundId::Empty);
            return;
        }
    }
}

/// Changes to the last weapon that has ammunition enough, if any has; but not for want of a second fire.
void dryFire(Tick& tick, int attack) {
    Player& player = tick.game.player;
    for (int weapon = 0; attack == 0 && weapon < tick.game.weaponCount(); ++weapon) {
        if (player.has(weapon) && canAfford(tick.game, *tick.game.weapons()[weapon])) {
            player.weapon = weapon;
        }
    }
    player.reload = dryFireTicks;
    tick.play(stock::SoundId::Empty);
}

/// A bullet or a blow.
void strikeAlong(Tick& tick, const AttackSpec& attack, FixedVec2 along, bool isHeard) {
    GameState& game = tick.game;
    const ShotHit hit = traceShot(game, along, attack.range);
    if (hit.entity == nothing && hit.distance == attack.range && attack.range < AttackSpec::longestRange) {
        return;
    }
    const Fixed standOff = Fixed::from(hit.entity == nothing ? 0.1 : 0.3);
    const FixedVec2 puff = game.player.position + along * (hit.distance - standOff);
    if (hit.entity != nothing) {
        hurtEntity(tick, hit.entity, playersDamage(game, rollDamage(game.random, attack.damage)));
    } else if (isHeard) {
        tick.play(stock::SoundId::Ricochet, puff);
    }
    const Fixed level = floorUnder(game.world, game.player.position) + hit.slope * (hit.distance - standOff);
    game.effects.push_back({puff, false, game.now, nullptr, level});
}

void drawFromMagazine(Player& player, const Definition& weapon) {
    std::uint8_t& fired = player.shotsFired[player.weapon];
    ++fired;
    if (fired >= weapon.magazine) {
        fired = 0;
        player.reload += weapon.magazineTicks;
    }
}

void fireWeapon(Tick& tick, const Definition& weapon) {
    GameState& game = tick.game;
    Player& player = game.player;
    const AttackSpec& attack = weapon.attackAt(player.attack);
    if (!canAfford(game, attack)) {
        return; // It was spent during the wind-up.
    }
    addToCounter(tick, attack.ammoCounter, -attack.ammoUse);
    if (player.attack == 0 && weapon.magazine > 0) {
        drawFromMagazine(player, weapon);
    }
    tick.play(attack.sound);
    for (int pellet = 0; pellet < attack.pellets; ++pellet) {
        const int scatter = game.random.between(-attack.spread, attack.spread);
        const FixedVec2 along = direction(static_cast<Angle>(player.angle + scatter));
        if (attack.attack == Attack::Missile) {
            const Fixed level = floorUnder(game.world, player.position);
            launchMissile(game, weapon, player.attack, {player.position, along, level, traceShot(game, along).slope});
        } else {
            strikeAlong(tick, attack, along, pellet == 0);
        }
    }
    if (attack.attack != Attack::Melee) {
        alertEnemiesInEarshot(tick);
    }
}

} // namespace

const Definition* weaponInHand(const GameState& game) {
    return game.player.weapon == nothing ? nullptr : game.weapons()[game.player.weapon];
}

bool canAfford(const GameState& game, const AttackSpec& attack) {
    return attack.ammoUse == 0 || counterOf(game, attack.ammoCounter) >= attack.ammoUse;
}

ShotHit traceShot(const GameState& game, FixedVec2 along, Fixed range) {
    const World& world = game.world;
    const FixedVec2 from = game.player.position;
    const Fixed level = floorUnder(world, from);
    const Fixed pitch = game.player.pitch;
    const ShotHit wall{nothing, traceLine(world, {from, along, level, pitch}, range, Beam::Shot).distance, pitch};
    // Among heights, a shot that is helped may go further than one that is not.
    ShotHit nearest{nothing, world.isFlat() ? wall.distance : range};
    const Area path = Area::between(placeOf(from), placeOf(from + along * nearest.distance));
    world.forEachIn(path.grown(1), [&](int index) {
        const FixedVec2 at = world.state(index).position;
        const Fixed distance = dot(at - from, along);
        if (!world.canBeHurt(index) || distance <= Fixed() || distance >= nearest.distance ||
            abs(dot(at - from, rightOf(along))) >= hitRadius) {
            return;
        }
        const Fixed rise = floorUnder(world, at) - level;
        for (const Fixed above : {Fixed(), headHeight}) {
            const Fixed slope = (rise + above) / distance;
            const bool isInView = abs(rise + above - pitch * distance) <= distance * mostHelp + eyeHeight;
            if (world.isFlat() || (isInView && abs(rise) * 2 < range &&
                                   !traceLine(world, {from, along, level, slope}, distance, Beam::Shot).stopped)) {
                nearest = {index, distance, std::clamp(slope, -steepestShot, steepestShot)};
                return;
            }
        }
    });
    return nearest.entity != nothing ? nearest : wall;
}

Action slotAction(const Definition& weapon) {
    return static_cast<Action>(static_cast<int>(Action::Item1) + weapon.slot - 1);
}

void updateWeapon(Tick& tick, Actions held, Actions pressed) {
    Player& player = tick.game.player;
    chooseWeapon(tick, pressed);
    player.reload = std::max(0, player.reload - 1);
    const Definition* weapon = weaponInHand(tick.game);
    if (weapon == nullptr) {
        return;
    }
    if (player.windUp > 0) {
        --player.windUp;
        if (player.windUp == 0) {
            fireWeapon(tick, *weapon);
        }
        return;
    }
    const int number = held.has(Action::Secondary) && weapon->attackCount() > 1 ? 1 : 0;
    if ((number == 0 && !held.has(Action::Fire)) || player.reload > 0) {
        return;
    }
    const AttackSpec& attack = weapon->attackAt(number);
    if (!canAfford(tick.game, attack)) {
        dryFire(tick, number);
        return;
    }
    player.attack = number;
    player.windUp = attack.windUpTicks;
    player.reload = attack.windUpTicks + attack.reloadTicks;
    player.shotAt = tick.game.now;
    if (player.windUp == 0) {
        fireWeapon(tick, *weapon);
    }
}

} // namespace diorama::grid
