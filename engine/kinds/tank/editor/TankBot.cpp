#include "engine/kinds/tank/editor/TankBot.h"

#include "engine/kinds/tank/editor/Errands.h"
#include "engine/kinds/tank/game/Driving.h"
#include "engine/kinds/tank/game/Shooting.h"
#include "engine/kinds/tank/game/TankGame.h"

namespace diorama::tank {
namespace {

using Cover = Obstacles::Cover;
constexpr Fixed laneHalf = tankHalf + shotHalf + Fixed::from(0.1);

/// How many ticks an enemy's shot needs to hit a tank that stands at `position`, if it will.
std::optional<int> ticksToImpact(const Battle& battle, const Shot& shot, FixedVec2 position) {
    const FixedVec2 apart = position - shot.position;
    const Fixed gap = along(apart, shot.heading) - tankHalf;
    if (shot.friendly || gap < -tankHalf * 2 || abs(across(apart, shot.heading)) >= laneHalf ||
        (gap.raw > 0 &&
         battle.obstacles.coverIn(Box::ahead(shot.position, shot.heading, gap, shotHalf)) != Cover::None)) {
        return std::nullopt;
    }
    return std::max(0, (gap / shot.speed).floor());
}

/// Turns without driving on, and fires.
Order tactic(const Unit& me, Heading heading) {
    return {me.heading == heading && me.hasTurned() ? std::nullopt : std::optional(heading), true, true};
}

/// Shoots down the most pressing shot, or gets out of its way.
std::optional<Order> evade(const Battle& battle) {
    const Unit& me = battle.player();
    const Shot* threat = nullptr;
    int soonest = 50;
    for (const Shot& shot : battle.shots) {
        const auto isAnswer = [&](const Shot& mine) {
            const FixedVec2 apart = mine.position - shot.position;
            return mine.friendly && mine.heading == turned(shot.heading, 2) && along(apart, shot.heading).raw > 0 &&
                   abs(across(apart, shot.heading)) < cancelReach;
        };
        const auto ticks = ticksToImpact(battle, shot, me.position);
        if (ticks && *ticks < soonest && *ticks >= me.ticksShielded &&
            std::none_of(battle.shots.begin(), battle.shots.end(), isAnswer)) {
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
    if (abs(offset) < cancelReach - Fixed::from(0.15) && std::max(ticksToTurn, me.ticksToReload) < soonest) {
        return tactic(me, facing);
    }
    const int nearer = offset.raw >= 0 ? 1 : -1;
    for (const int side : {nearer, -nearer}) {
        const Heading away = turned(threat->heading, side);
        const FixedVec2 refuge = me.position + toward(away, laneHalf - offset * side);
        if (battle.obstacles.fitsTank(refuge) && !battle.isOccupied(Box::around(refuge, tankHalf), &me)) {
            return Order{away};
        }
    }
    return tactic(me, facing);
}

/// Fires at the nearest enemy that will be in line when the shot gets there.
std::optional<Order> attack(const Battle& battle) {
    const Unit& me = battle.player();
    std::optional<Order> order;
    Fixed nearest = Fixed::fromInt(battle.mission.task == Task::ReachGoal ? 18 : 40);
    for (const Unit& enemy : battle.units) {
        const Fixed range = distance(me.position, enemy.position);
        if (!enemy.isEnemy() || enemy.age < Unit::arrivalTicks - 15 || range >= nearest) {
            continue;
        }
        const int flight = ((range - tankHalf * 2) / battle.gunOf(me).shotSpeed).floor() + 2;
        const FixedVec2 expected = enemy.position + toward(enemy.course, enemy.speed * flight);
        const auto way = lineOfFire(battle.obstacles, me.position, expected, Cover::None, Fixed::from(0.2));
        if (way && (battle.base() == nullptr ||
                    !battle.base()->body().overlaps(Box::ahead(me.position, *way, range, shotHalf)))) {
            nearest = range;
            order = tactic(me, *way);
        }
    }
    return order;
}

struct Objective {
    FixedVec2 place;
    int reach = 0;
    bool moves = false;
};

std::optional<Objective> chooseObjective(const Battle& battle) {
    const FixedVec2 here = battle.player().position;
    const FixedVec2 home = battle.base() != nullptr ? battle.base()->position : here;
    const auto urgency = [&](const Unit& unit) {
        return distance(unit.position, home) + distance(unit.position, here) / 2;
    };
    const Unit* prey = nullptr;
    for (const Unit& unit : battle.units) {
        prey = unit.isEnemy() && (prey == nullptr || urgency(unit) < urgency(*prey)) ? &unit : prey;
    }
    const bool homeIsSafe =
        battle.base() == nullptr || prey == nullptr || distance(prey->position, home) > Fixed::fromInt(26);
    if (battle.bonus && homeIsSafe && distance(battle.bonus->position, here) < Fixed::fromInt(22)) {
        return Objective{battle.bonus->position};
    }
    if (battle.mission.task == Task::ReachGoal && homeIsSafe) {
        return std::nullopt;
    }
    if (prey == nullptr ||
        (battle.mission.task == Task::Defend && distance(prey->position, home) > Fixed::fromInt(40))) {
        return Objective{here};
    }
    return Objective{prey->position, 5, true};
}

class TankBot final : public Bot {
public:
    Input next(const Game& game) override {
        const TankGame& tankGame = TankGame::from(game);
        Input input = drive(tankGame);
        input.answer = errands_.answer(tankGame);
        return input;
    }

    bool hasGivenUp() const override { return hasNoWay_ || ticksIdle_ > 5 * 60 * ticksPerSecond; }

private:
    Input drive(const TankGame& game) {
        const Battle& battle = game.battle();
        errands_.notice(game);
        ++ticksIdle_;
        if (battle.score != score_ || battle.mission.task == Task::Defend) {
            ticksIdle_ = 0;
        }
        score_ = battle.score;
        if (!battle.player().isAlive()) {
            return {};
        }
        std::optional<Order> order = evade(battle);
        order = order ? order : attack(battle);
        return TankGame::inputFor(order ? *order : travel(game));
    }

    /// In a level with rules, having no way now is no reason to give up: it runs their errands, and hunts meanwhile.
    void plan(const TankGame& game) {
        const Battle& battle = game.battle();
        if (game.rules()->program().rules().empty()) {
            planMission(battle);
            return;
        }
        std::optional<Route> errand = errands_.plan(game, true);
        if (!errand) {
            planMission(battle);
            const bool isBarred = hasNoWay_ || (!route_.arrives && route_.exhaustive) || isWaitingInVain(battle);
            if (!isBarred) {
                return;
            }
            errand = errands_.plan(game, false);
        }
        ticksToPlan_ = ticksPerSecond;
        if (errand) {
            route_ = *errand;
        } else {
            errands_.beginAgain();
            ticksToPlan_ = 10 * ticksPerSecond;
            hunt(battle);
        }
        hasNoWay_ = false;
    }

    static bool isWaitingInVain(const Battle& battle) {
        return battle.mission.task == Task::Destroy && battle.sites.enemySpawns.empty() &&
               std::ranges::none_of(battle.units, &Unit::isEnemy);
    }

    void hunt(const Battle& battle) {
        const Unit& me = battle.player();
        for (const Unit& unit : battle.units) {
            Route route =
                unit.isEnemy()
                    ? battle.navigator.findRoute(battle.obstacles, {me.position, me.heading, unit.position, 5, 20'000})
                    : Route();
            if (route.arrives) {
                route_ = std::move(route);
                ticksToPlan_ = ticksPerSecond / 2;
                return;
            }
        }
    }

    void planMission(const Battle& battle) {
        constexpr int budget = 2'000'000;
        const Unit& me = battle.player();
        if (const std::optional<Objective> objective = chooseObjective(battle)) {
            const bool isFar = distance(me.position, objective->place) > Fixed::fromInt(80);
            route_ = battle.navigator.findRoute(battle.obstacles, {me.position, me.heading, objective->place,
                                                                   objective->reach, isFar ? budget : 20'000});
            ticksToPlan_ = isFar ? 3 * ticksPerSecond : ticksPerSecond / 2;
            if (objective->moves || route_.arrives || battle.mission.task != Task::ReachGoal) {
                return;
            }
        }
        std::vector<Site> goals = battle.sites.goals;
        std::stable_sort(goals.begin(), goals.end(), [&](const Site& a, const Site& b) {
            return distance(a.position, me.position) < distance(b.position, me.position);
        });
        ticksToPlan_ = 2 * ticksPerSecond;
        hasNoWay_ = std::none_of(goals.begin(), goals.end(), [&](const Site& goal) {
            route_ = battle.navigator.findRoute(battle.obstacles, {me.position, me.heading, goal.position, 1, budget});
            return route_.arrives;
        });
    }

    Order travel(const TankGame& game) {
        const Battle& battle = game.battle();
        const Unit& me = battle.player();
        if (ticksToWriggle_ > 0) {
            --ticksToWriggle_;
            return {wriggle_, true, true};
        }
        ticksToPlan_ -= route_.legs.empty() ? 10 : 1;
        if (ticksToPlan_ <= 0) {
            plan(game);
        }
        const Order order = followRoute(battle, me, route_);
        const auto wouldHit = [&](const Shot& shot) {
            const FixedVec2 ahead = me.position + toward(*order.heading, Fixed::from(0.8));
            return ticksToImpact(battle, shot, ahead) && !ticksToImpact(battle, shot, me.position);
        };
        if (order.heading && std::any_of(battle.shots.begin(), battle.shots.end(), wouldHit)) {
            return {};
        }
        const bool isStuck = me.position == lastPosition_ && !order.fires;
        ticksStuck_ = isStuck ? ticksStuck_ + 1 : 0;
        lastPosition_ = me.position;
        if (ticksStuck_ > (order.heading ? 1 : 8) * ticksPerSecond && battle.mission.task != Task::Defend) {
            wriggle_ = turned(me.heading, random_.between(1, 3));
            ticksToWriggle_ = random_.between(15, 45);
            ticksStuck_ = 0;
            route_ = {};
        }
        return order;
    }

    Errands errands_;
    Route route_;
    int ticksToPlan_ = 0;
    FixedVec2 lastPosition_;
    int ticksStuck_ = 0;
    Random random_;
    Heading wriggle_ = Heading::North;
    int ticksToWriggle_ = 0;
    int score_ = 0;
    int ticksIdle_ = 0;
    bool hasNoWay_ = false;
};

} // namespace

std::unique_ptr<Bot> createTankBot() {
    return std::make_unique<TankBot>();
}

} // namespace diorama::tank
