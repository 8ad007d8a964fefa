#include "engine/kinds/tank/editor/BotCombat.h"

#include "engine/kinds/tank/game/Shooting.h"

namespace diorama::tank {
namespace {

using Cover = Obstacles::Cover;

constexpr Fixed laneHalf = tankHalf + shotHalf + Fixed::from(0.1);

/// How many ticks a shot needs to hit the bot's tank, were that to stand at `position`, if it will.
std::optional<int> ticksToImpact(const Battle& battle, const Shot& shot, const Unit& me, FixedVec2 position) {
    const FixedVec2 apart = position - shot.position;
    const Fixed gap = along(apart, shot.heading) - tankHalf;
    if (!stopsAt(battle, shot, me) || gap < -tankHalf * 2 || abs(across(apart, shot.heading)) >= laneHalf ||
        (gap.raw > 0 &&
         battle.obstacles.coverIn(Box::ahead(shot.position, shot.heading, gap, shotHalf)) != Cover::None)) {
        return std::nullopt;
    }
    return std::max(0, (gap / shot.speed).floor());
}

/// Turns without driving on, and fires.
Order standAndFire(const Unit& me, Heading heading) {
    return {me.heading == heading && me.hasTurned() ? std::nullopt : std::optional(heading), true, true};
}

bool isSafeGround(const Battle& battle, const Unit& me, FixedVec2 place) {
    const Box body = Box::around(place, tankHalf);
    bool isSafe = battle.obstacles.fitsTank(place) && !battle.isOccupied(body, &me);
    battle.obstacles.forEachStanding(body, [&](const Piece& piece) { isSafe = isSafe && !piece.explodes(); });
    return isSafe;
}

} // namespace

std::optional<Order> evade(const Battle& battle, const Unit& me) {
    const Shot* threat = nullptr;
    int soonest = 50;
    int threats = 0;
    for (const Shot& shot : battle.shots) {
        const auto isAnswer = [&](const Shot& mine) {
            const FixedVec2 apart = mine.position - shot.position;
            return mine.player == me.player && mine.heading == turned(shot.heading, 2) &&
                   along(apart, shot.heading).raw > 0 && abs(across(apart, shot.heading)) < cancelReach;
        };
        const auto ticks = ticksToImpact(battle, shot, me, me.position);
        if (ticks && *ticks <= soonest && *ticks >= me.ticksShielded && std::ranges::none_of(battle.shots, isAnswer)) {
            threats = *ticks == soonest ? threats + 1 : 1;
            soonest = *ticks;
            threat = &shot;
        }
    }
    if (threat == nullptr) {
        return std::nullopt;
    }
    const Heading facing = turned(threat->heading, 2);
    const Fixed offset = across(me.position - threat->position, threat->heading);
    const int ticksToTurn = std::abs(me.turnTo(facing)) / Unit::turnPerTick;
    if (threats == 1 && abs(offset) < cancelReach - Fixed::from(0.15) &&
        std::max(ticksToTurn, me.ticksToReload) < soonest) {
        return standAndFire(me, facing);
    }
    // Out of a whole volley, and not from one of its shots into the next.
    std::optional<Order> order;
    for (int step = 1; step <= 16 && !order; ++step) {
        for (const int side : {1, -1}) {
            const Heading away = turned(threat->heading, side);
            const FixedVec2 refuge = me.position + toward(away, Fixed::fromInt(step) / 2);
            const auto hits = [&](const Shot& shot) { return ticksToImpact(battle, shot, me, refuge).has_value(); };
            if (!order && std::ranges::none_of(battle.shots, hits) && isSafeGround(battle, me, refuge)) {
                order = Order{away};
            }
        }
    }
    return order ? order : standAndFire(me, facing);
}

std::optional<Order> attack(const Battle& battle, const Unit& me) {
    std::optional<Order> order;
    Fixed nearest = Fixed::fromInt(battle.mission.task == Task::ReachGoal ? 18 : 40);
    for (const Unit& foe : battle.units) {
        const Fixed range = distance(me.position, foe.position);
        if (!battle.areFoes(me, foe) || !foe.isAlive() || foe.age < Unit::arrivalTicks - 15 || range >= nearest) {
            continue;
        }
        const int flight = ((range - tankHalf * 2) / battle.gunOf(me).shotSpeed).floor() + 2;
        const FixedVec2 expected = foe.position + toward(foe.course, foe.speed * flight);
        const auto way = lineOfFire(battle.obstacles, me.position, expected, Cover::None, Fixed::from(0.2), foe.half());
        if (way && (battle.base() == nullptr ||
                    !battle.base()->body().overlaps(Box::ahead(me.position, *way, range, shotHalf)))) {
            nearest = range;
            order = standAndFire(me, *way);
        }
    }
    return order;
}

bool leadsIntoFire(const Battle& battle, const Unit& me, Heading heading) {
    const FixedVec2 ahead = me.position + toward(heading, Fixed::from(0.8));
    return std::ranges::any_of(battle.shots, [&](const Shot& shot) {
        return ticksToImpact(battle, shot, me, ahead) && !ticksToImpact(battle, shot, me, me.position);
    });
}

} // namespace diorama::tank
