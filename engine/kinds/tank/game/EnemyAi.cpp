#include "engine/kinds/tank/game/EnemyAi.h"

#include "engine/kinds/tank/game/Driving.h"
#include "engine/kinds/tank/game/Shooting.h"

namespace diorama::tank {
namespace {

using Tactic = AiState::Tactic;
using Cover = Obstacles::Cover;

bool seesPlayer(const Battle& battle, const Unit& enemy) {
    const Unit& player = battle.player();
    const FixedVec2 apart = player.position - enemy.position;
    const Fixed range = length(apart);
    if (!player.isAlive() || range > sightRange || (range > Fixed::fromInt(5) && battle.isHidden(player))) {
        return false;
    }
    const Fixed reach = range - tankHalf;
    return reach <= tankHalf ||
           battle.obstacles.sightAlong(enemy.position, {apart.x / range, apart.y / range}, reach) == reach;
}

void roam(Battle& battle, Unit& enemy, int range, int ticks) {
    const int x = battle.random.between(-range, range);
    const int y = battle.random.between(-range, range);
    const FixedVec2 spot =
        battle.obstacles.arena().grown(-tankHalf).clamped(enemy.position + Navigator::pointOf({x, y}));
    enemy.ai = {Tactic::Roam, battle.navigator.nearestRoom(battle.obstacles, spot).value_or(spot), {}, ticks};
}

void rethink(Battle& battle, Unit& enemy) {
    const Brain& brain = *enemy.archetype().brain;
    // A newcomer looks around first, and one that has been left alone grows bolder.
    const int raids = battle.base() == nullptr ? 0 : brain.raids * std::min(enemy.age / (6 * ticksPerSecond), 4) / 2;
    const int ticks = battle.random.between(4 * ticksPerSecond, 8 * ticksPerSecond);
    const int roll = battle.random.below(brain.roams + brain.hunts + raids);
    if (roll < raids) {
        enemy.ai = {Tactic::Raid, battle.base()->position, {}, ticks};
    } else if (roll < raids + brain.hunts && battle.player().isAlive() && !battle.isHidden(battle.player())) {
        enemy.ai = {Tactic::Hunt, battle.player().position, {}, ticks};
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
    AiState& ai = enemy.ai;
    if (ai.tactic == Tactic::Hunt && !battle.isHidden(battle.player())) {
        ai.destination = battle.player().position;
    }
    const bool wasIdle = ai.route.legs.empty();
    const std::vector<FixedVec2> crowd = tanksAround(battle, enemy);
    ai.route =
        battle.navigator.findRoute(battle.obstacles, {enemy.position, enemy.heading, ai.destination,
                                                      ai.tactic == Tactic::Roam ? 0 : 4, 3000 << ai.patience, crowd});
    ai.ticksToReplan = 3 * ticksPerSecond / 2;
    if (wasIdle && ai.route.legs.empty()) {
        // It has arrived, or is in a dead end that only a wider search can leave.
        const bool isDone = ai.route.arrives || ai.route.exhaustive || ai.patience == AiState::mostPatience;
        if (isDone) {
            ai.ticksToRethink = 0;
        } else {
            ++ai.patience;
        }
    }
}

std::optional<Heading> targetInLine(const Battle& battle, const Unit& enemy) {
    constexpr Fixed margin = Fixed::from(0.5);
    if (enemy.ai.seesPlayer) {
        if (const auto way =
                lineOfFire(battle.obstacles, enemy.position, battle.player().position, Cover::None, margin)) {
            return way;
        }
    }
    const Unit* base = battle.base();
    if (base == nullptr || distance(base->position, enemy.position) > Fixed::fromInt(12)) {
        return std::nullopt;
    }
    const Cover through = enemy.ai.tactic == Tactic::Raid ? Cover::Breakable : Cover::None;
    return lineOfFire(battle.obstacles, enemy.position, base->position, through, margin);
}

} // namespace

Order think(Battle& battle, Unit& enemy) {
    AiState& ai = enemy.ai;
    --ai.ticksToRethink;
    if (ai.ticksToRethink <= 0) {
        rethink(battle, enemy);
    }
    if (enemy.age % 8 == 0) {
        ai.seesPlayer = seesPlayer(battle, enemy);
    }
    if (const auto way = targetInLine(battle, enemy)) {
        const int reaction = battle.scaledByDifficulty(enemy.archetype().brain->reaction);
        ++ai.ticksAiming;
        // It turns first, which warns the player.
        if (ai.ticksAiming > reaction / 3) {
            return {way, false, ai.ticksAiming > reaction};
        }
    } else {
        ai.ticksAiming = 0;
    }
    ai.ticksToReplan -= ai.route.legs.empty() ? 6 : 1;
    if (ai.ticksToReplan <= 0) {
        replan(battle, enemy);
    }
    Order order = followRoute(battle, enemy, ai.route);
    ai.ticksStuck = order.heading && enemy.speed.raw == 0 && !order.fires ? ai.ticksStuck + 1 : 0;
    if (ai.ticksStuck > 2 * ticksPerSecond / 3) {
        roam(battle, enemy, 10, 2 * ticksPerSecond);
    }
    order.fires = order.fires || battle.random.below(battle.scaledByDifficulty(5 * ticksPerSecond)) == 0;
    return order;
}

} // namespace diorama::tank
