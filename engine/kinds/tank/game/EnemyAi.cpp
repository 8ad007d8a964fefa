#include "engine/kinds/tank/game/EnemyAi.h"

#include "engine/kinds/tank/game/Driving.h"
#include "engine/kinds/tank/game/Shooting.h"

namespace diorama::tank {
namespace {

using Aim = Mind::Aim;
using Cover = Terrain::Cover;

bool seesPlayer(const Battle& battle, const Unit& enemy) {
    const Unit& player = battle.player();
    const FixedVec2 apart = player.position - enemy.position;
    const Fixed range = length(apart);
    if (!player.isAlive() || range > sightRange || (range > Fixed::fromInt(5) && battle.isHidden(player))) {
        return false;
    }
    const Fixed reach = range - tankHalf;
    return reach <= tankHalf ||
           battle.terrain.sightAlong(enemy.position, {apart.x / range, apart.y / range}, reach) == reach;
}

void roam(Battle& battle, Unit& enemy, int range, int ticks) {
    const int x = battle.random.between(-range, range);
    const int y = battle.random.between(-range, range);
    const FixedVec2 spot = battle.terrain.arena().grown(-tankHalf).clamped(enemy.position + Navigator::pointOf({x, y}));
    enemy.mind = {Aim::Roam, battle.navigator.nearestRoom(battle.terrain, spot).value_or(spot), {}, ticks};
}

void rethink(Battle& battle, Unit& enemy) {
    const Brain& brain = *enemy.archetype().brain;
    // A newcomer looks around first, and one that has been left alone grows bolder.
    const int raids = battle.base() == nullptr ? 0 : brain.raids * std::min(enemy.age / (6 * ticksPerSecond), 4) / 2;
    const int ticks = battle.random.between(4 * ticksPerSecond, 8 * ticksPerSecond);
    const int roll = battle.random.below(brain.roams + brain.hunts + raids);
    if (roll < raids) {
        enemy.mind = {Aim::Raid, battle.base()->position, {}, ticks};
    } else if (roll < raids + brain.hunts && battle.player().isAlive() && !battle.isHidden(battle.player())) {
        enemy.mind = {Aim::Hunt, battle.player().position, {}, ticks};
    } else {
        roam(battle, enemy, 22, ticks);
    }
}

std::vector<FixedVec2> tanksAround(const Battle& battle, const Unit& tank) {
    std::vector<FixedVec2> places;
    for (const Unit& other : battle.units) {
        if (&other != &tank && other.isEnemy() && distance(other.position, tank.position) < Fixed::fromInt(14)) {
            places.push_back(other.position);
        }
    }
    return places;
}

void replan(const Battle& battle, Unit& enemy) {
    Mind& mind = enemy.mind;
    if (mind.aim == Aim::Hunt && !battle.isHidden(battle.player())) {
        mind.destination = battle.player().position;
    }
    const bool wasIdle = mind.route.legs.empty();
    const std::vector<FixedVec2> crowd = tanksAround(battle, enemy);
    mind.route =
        battle.navigator.findRoute(battle.terrain, {enemy.position, enemy.heading, mind.destination,
                                                    mind.aim == Aim::Roam ? 0 : 4, 3000 << mind.patience, crowd});
    mind.ticksToReplan = 3 * ticksPerSecond / 2;
    if (wasIdle && mind.route.legs.empty()) {
        // It has arrived, or is in a dead end that only a wider search can leave.
        const bool isDone = mind.route.arrives || mind.route.exhaustive || mind.patience == 4;
        mind.ticksToRethink = isDone ? 0 : mind.ticksToRethink;
        mind.patience += isDone ? 0 : 1;
    }
}

std::optional<Heading> targetInLine(const Battle& battle, const Unit& enemy) {
    constexpr Fixed margin = Fixed::from(0.5);
    if (enemy.mind.seesPlayer) {
        if (const auto way =
                lineOfFire(battle.terrain, enemy.position, battle.player().position, Cover::None, margin)) {
            return way;
        }
    }
    const Unit* base = battle.base();
    if (base == nullptr || distance(base->position, enemy.position) > Fixed::fromInt(12)) {
        return std::nullopt;
    }
    const Cover through = enemy.mind.aim == Aim::Raid ? Cover::Breakable : Cover::None;
    return lineOfFire(battle.terrain, enemy.position, base->position, through, margin);
}

} // namespace

Order think(Battle& battle, Unit& enemy) {
    Mind& mind = enemy.mind;
    if (--mind.ticksToRethink <= 0) {
        rethink(battle, enemy);
    }
    if (enemy.age % 8 == 0) {
        mind.seesPlayer = seesPlayer(battle, enemy);
    }
    if (const auto way = targetInLine(battle, enemy)) {
        const int reaction = battle.hurried(enemy.archetype().brain->reaction);
        ++mind.ticksAiming;
        // It turns first, which warns the player.
        if (mind.ticksAiming > reaction / 3) {
            return {way, false, mind.ticksAiming > reaction};
        }
    } else {
        mind.ticksAiming = 0;
    }
    mind.ticksToReplan -= mind.route.legs.empty() ? 6 : 1;
    if (mind.ticksToReplan <= 0) {
        replan(battle, enemy);
    }
    Order order = followRoute(battle, enemy, mind.route);
    mind.ticksStuck = order.heading && enemy.speed.raw == 0 && !order.fires ? mind.ticksStuck + 1 : 0;
    if (mind.ticksStuck > 2 * ticksPerSecond / 3) {
        roam(battle, enemy, 10, 2 * ticksPerSecond);
    }
    order.fires = order.fires || battle.random.below(battle.hurried(5 * ticksPerSecond)) == 0;
    return order;
}

} // namespace diorama::tank
