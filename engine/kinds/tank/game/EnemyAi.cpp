#include "engine/kinds/tank/game/EnemyAi.h"

#include "engine/kinds/tank/game/Driving.h"
#include "engine/kinds/tank/game/Shooting.h"

namespace diorama::tank {
namespace {

using Tactic = AiState::Tactic;
using Cover = Obstacles::Cover;

/// The nearest tank that it is against. With none alive it is the first player's, dead or not.
const Unit& quarryOf(const Battle& battle, const Unit& tank) {
    const Unit* nearest = nullptr;
    for (const Unit& other : battle.units) {
        if (other.isAlive() && !other.isBase() && battle.areFoes(tank, other) &&
            (nearest == nullptr ||
             distance(other.position, tank.position) < distance(nearest->position, tank.position))) {
            nearest = &other;
        }
    }
    return nearest != nullptr ? *nearest : battle.player();
}

bool sees(const Battle& battle, const Unit& tank, const Unit& quarry) {
    const FixedVec2 apart = quarry.position - tank.position;
    const Fixed range = length(apart);
    if (!quarry.isAlive() || !battle.areFoes(tank, quarry) || range > sightRange + tank.half() - tankHalf ||
        (range > Fixed::fromInt(5) && battle.isHidden(quarry))) {
        return false;
    }
    const Fixed reach = range - tankHalf;
    return reach <= tankHalf ||
           battle.obstacles.sightAlong(tank.position, {apart.x / range, apart.y / range}, reach) == reach;
}

void roam(Battle& battle, Unit& tank, int range, int ticks) {
    const int x = battle.random.between(-range, range);
    const int y = battle.random.between(-range, range);
    const FixedVec2 spot =
        battle.obstacles.arena().grown(-tank.half()).clamped(tank.position + Navigator::pointOf({x, y}));
    tank.ai = {
        Tactic::Roam, battle.navigator(tank.type->size).nearestRoom(battle.obstacles, spot).value_or(spot), {}, ticks};
}

void rethink(Battle& battle, Unit& tank, const Unit& quarry) {
    const Brain& brain = tank.type->brain;
    // A newcomer looks around first, and one that has been left alone grows bolder.
    const int boldness = battle.base() != nullptr && tank.isEnemy() ? std::min(tank.age / (6 * ticksPerSecond), 4) : 0;
    const int raids = brain.raids * boldness / 2;
    const int ticks = battle.random.between(4 * ticksPerSecond, 8 * ticksPerSecond);
    const int roll = battle.random.below(brain.roams + brain.hunts + raids);
    if (roll < raids) {
        tank.ai = {Tactic::Raid, battle.base()->position, {}, ticks};
    } else if ((roll < raids + brain.hunts || tank.player != nobody) && quarry.isAlive() && !battle.isHidden(quarry)) {
        tank.ai = {Tactic::Hunt, quarry.position, {}, ticks};
    } else {
        roam(battle, tank, 22, ticks);
    }
}

std::vector<FixedVec2> tanksAround(const Battle& battle, const Unit& tank) {
    std::vector<FixedVec2> places;
    for (const Unit& other : battle.units) {
        if (&other != &tank && (other.isExtra() || !tank.isEnemy()) && !other.isBase() &&
            distance(other.position, tank.position) < Fixed::fromInt(14)) {
            places.push_back(other.position);
        }
    }
    return places;
}

void replan(const Battle& battle, Unit& tank, const Unit& quarry) {
    AiState& ai = tank.ai;
    if (ai.tactic == Tactic::Hunt && !battle.isHidden(quarry)) {
        ai.destination = quarry.position;
    }
    const bool wasIdle = ai.route.legs.empty();
    const std::vector<FixedVec2> crowd = tanksAround(battle, tank);
    const int reach = ai.tactic == Tactic::Hunt || ai.tactic == Tactic::Raid ? 2 * tank.type->size : 0;
    ai.route =
        battle.navigator(tank.type->size)
            .findRoute(battle.obstacles, {tank.position, tank.heading, ai.destination, reach, 3000 << ai.patience,
                                          crowd, tank.phase().gun.barrels > 0, !tank.isEnemy()});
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

std::optional<Heading> targetInLine(const Battle& battle, const Unit& tank, const Unit& quarry) {
    // Shots from several barrels cover a wider lane.
    const int barrels = tank.phase().gun.barrels;
    const Fixed margin = Fixed::from(0.5) - tank.half() * (barrels - 1) / barrels;
    if (tank.ai.seesPlayer) {
        if (const auto way =
                lineOfFire(battle.obstacles, tank.position, quarry.position, Cover::None, margin, quarry.half())) {
            return way;
        }
    }
    const Unit* base = battle.base();
    if (base == nullptr || !tank.isEnemy() || distance(base->position, tank.position) > Fixed::fromInt(12)) {
        return std::nullopt;
    }
    const Cover through = tank.ai.tactic == Tactic::Raid ? Cover::Breakable : Cover::None;
    return lineOfFire(battle.obstacles, tank.position, base->position, through, margin);
}

/// Nothing while it has no target, or has not yet noticed one.
std::optional<Order> aim(const Battle& battle, Unit& tank, const Unit& quarry) {
    AiState& ai = tank.ai;
    if (tank.age % 8 == 0) {
        ai.seesPlayer = sees(battle, tank, quarry);
    }
    const auto way = tank.phase().gun.barrels > 0 ? targetInLine(battle, tank, quarry) : std::nullopt;
    ai.ticksAiming = way ? ai.ticksAiming + 1 : 0;
    const int reaction = battle.scaledByDifficulty(tank.type->brain.reaction);
    // It turns first, which warns the player.
    return ai.ticksAiming > reaction / 3 ? std::optional(Order{way, false, ai.ticksAiming > reaction}) : std::nullopt;
}

} // namespace

void march(const Battle& battle, Unit& tank, FixedVec2 place) {
    tank.ai = {
        Tactic::March, battle.navigator(tank.type->size).nearestRoom(battle.obstacles, place).value_or(place), {}};
    tank.ai.patience = AiState::mostPatience;
}

Order think(Battle& battle, Unit& tank) {
    AiState& ai = tank.ai;
    if (ai.tactic == Tactic::March && distance(tank.position, ai.destination) < Fixed::fromInt(2)) {
        ai = {};
        battle.happenings.push_back({"arrived", Happening::Subject::Spawned, tank.id});
    }
    const Unit& quarry = quarryOf(battle, tank);
    const bool marches = ai.tactic == Tactic::March;
    // A friend keeps its place until a rule sends it on.
    const bool stays = tank.phase().speed.raw == 0 || (tank.type->side == Side::Friend && !marches);
    if (!stays && !marches) {
        --ai.ticksToRethink;
        if (ai.ticksToRethink <= 0) {
            rethink(battle, tank, quarry);
        }
    }
    if (const std::optional<Order> order = aim(battle, tank, quarry); order || stays) {
        return order.value_or(Order());
    }
    ai.ticksToReplan -= ai.route.legs.empty() && !marches ? 6 : 1;
    if (ai.ticksToReplan <= 0) {
        replan(battle, tank, quarry);
    }
    Order order = followRoute(battle, tank, ai.route);
    if (marches) {
        return order;
    }
    ai.ticksStuck = order.heading && tank.speed.raw == 0 && !order.fires ? ai.ticksStuck + 1 : 0;
    if (ai.ticksStuck > 2 * ticksPerSecond / 3) {
        roam(battle, tank, 10, 2 * ticksPerSecond);
    }
    order.fires = order.fires || battle.random.below(battle.scaledByDifficulty(5 * ticksPerSecond)) == 0;
    return order;
}

} // namespace diorama::tank
