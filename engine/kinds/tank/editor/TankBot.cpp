#include "engine/kinds/tank/editor/TankBot.h"

#include "engine/kinds/tank/editor/BotCombat.h"
#include "engine/kinds/tank/editor/Errands.h"
#include "engine/kinds/tank/game/Arrivals.h"
#include "engine/kinds/tank/game/Driving.h"

namespace diorama::tank {
namespace {

/// What the bot may drive to.
struct Objective {
    FixedVec2 place;
    int reach = 0;
};

/// The base, or else a friend; null if there is neither.
const Unit* wardOf(const Battle& battle) {
    const auto found = std::ranges::find_if(
        battle.units, [](const Unit& unit) { return unit.isBase() || unit.type->side == Side::Friend; });
    return found != battle.units.end() ? &*found : nullptr;
}

/// The foes that move, or those that do not, the most urgent first.
std::vector<Objective> preyOf(const Battle& battle, const Unit& me, bool moving) {
    const Unit* ward = wardOf(battle);
    const FixedVec2 home = ward != nullptr ? ward->position : me.position;
    std::vector<Objective> prey;
    for (const Unit& unit : battle.units) {
        if (battle.areFoes(me, unit) && unit.isAlive() && (unit.type->drives() || unit.type->isBoss) == moving) {
            // The way to one that stands still leads through whatever covers it.
            prey.push_back({unit.position, unit.type->drives() ? 3 + unit.type->size : 0});
        }
    }
    std::ranges::stable_sort(prey, {}, [&](const Objective& one) {
        return distance(one.place, home) + distance(one.place, me.position) / 2;
    });
    return prey;
}

class TankBot final : public Bot {
public:
    explicit TankBot(int player) : player_(player), random_{static_cast<std::uint64_t>(player)} {}

    Input next(const Game& game) override {
        const TankGame& tankGame = TankGame::from(game);
        if (!tankGame.battle().players[player_].hasJoined) {
            return TankGame::inputFor({std::nullopt, true, true});
        }
        Input input = drive(tankGame, *tankGame.battle().tankOf(player_));
        input.answer = player_ == 0 ? errands_.answer(tankGame) : 0;
        return input;
    }

    bool hasGivenUp() const override { return hasNoWay_ || ticksIdle_ > 5 * 60 * ticksPerSecond; }

private:
    Input drive(const TankGame& game, const Unit& me) {
        const Battle& battle = game.battle();
        errands_.notice(game, me);
        const int score = battle.players[0].score + battle.players[1].score;
        ticksIdle_ = score != score_ || battle.mission.task == Task::Defend ? 0 : ticksIdle_ + 1;
        score_ = score;
        if (!me.isAlive()) {
            return {};
        }
        if (distance(me.position, lastPosition_) > Fixed::fromInt(3)) {
            route_ = {};
        }
        std::optional<Order> order = evade(battle, me);
        order = order || ticksToWriggle_ > 0 ? order : attack(battle, me);
        // Two that face each other can shoot down each other's shots for ever.
        ticksFacing_ = order && me.position == lastPosition_ ? ticksFacing_ + 1 : 0;
        if (ticksFacing_ > 6 * ticksPerSecond) {
            beginWriggle(me);
        }
        const Input input = TankGame::inputFor(order && ticksToWriggle_ == 0 ? *order : travel(game, me));
        lastPosition_ = me.position;
        return input;
    }

    Route wayTo(const Battle& battle, const Unit& me, const Objective& objective) {
        std::vector<FixedVec2> crowd;
        for (const Unit& other : battle.units) {
            if (&other != &me && other.isAlive() && !other.isBase() && !other.type->isCounted() &&
                other.position != objective.place) {
                crowd.push_back(other.position);
            }
        }
        if (surveyed_ != battle.obstacles.hash() + battle.obstacles.scenery().revision()) {
            surveyed_ = battle.obstacles.hash() + battle.obstacles.scenery().revision();
            throughSteel_.reset(battle.sites.baseBox());
        }
        Navigator& ways = battle.gunOf(me).isCannon ? throughSteel_ : battle.navigator();
        const bool isFar =
            distance(me.position, objective.place) > Fixed::fromInt(80) || battle.mission.task == Task::ReachGoal;
        return ways.findRoute(battle.obstacles, {me.position, me.heading, objective.place, objective.reach,
                                                 isFar ? 2'000'000 : 20'000, crowd, true, true});
    }

    /// Sets out for the first that is not proved to be out of reach, and returns whether there was one.
    bool setOut(const Battle& battle, const Unit& me, std::span<const Objective> objectives) {
        constexpr std::size_t mostTried = 6;
        for (const Objective& objective : objectives.first(std::min(objectives.size(), mostTried))) {
            if (Route route = wayTo(battle, me, objective); route.arrives || !route.exhaustive) {
                route_ = std::move(route);
                ticksToPlan_ = distance(me.position, objective.place) > Fixed::fromInt(80) ? 3 * ticksPerSecond
                                                                                           : ticksPerSecond / 2;
                return true;
            }
        }
        return false;
    }

    bool runErrand(const TankGame& game, const Unit& me, bool onlyToWin) {
        const auto route =
            errands_.plan(game, me, onlyToWin, [&](FixedVec2 place) { return wayTo(game.battle(), me, {place, 1}); });
        if (route) {
            route_ = *route;
            ticksToPlan_ = ticksPerSecond;
        }
        return route.has_value();
    }

    /// What cannot wait: foes that are near what it guards, and else a bonus close by.
    static std::vector<Objective> pressing(const Battle& battle, const Unit& me, std::vector<Objective> prey) {
        const Unit* ward = wardOf(battle);
        std::erase_if(prey, [&](const Objective& one) {
            return ward == nullptr || distance(one.place, ward->position) > Fixed::fromInt(26);
        });
        for (const Bonus& bonus : battle.bonuses) {
            if (distance(bonus.position, me.position) < Fixed::fromInt(22)) {
                prey.push_back({bonus.position});
            }
        }
        return prey;
    }

    /// Returns whether the mission itself gives it something to do, if only to wait.
    bool planMission(const Battle& battle, const Unit& me, std::vector<Objective> prey) {
        const Task task = battle.mission.task;
        if (task == Task::ReachGoal) {
            std::vector<Objective> goals;
            std::ranges::transform(battle.sites.goals, std::back_inserter(goals),
                                   [](const Site& goal) { return Objective{goal.position, 1}; });
            std::ranges::stable_sort(goals, {},
                                     [&](const Objective& goal) { return distance(goal.place, me.position); });
            return std::ranges::any_of(goals, [&](const Objective& goal) { return setOut(battle, me, {&goal, 1}); });
        }
        if (task == Task::Rules) {
            return setOut(battle, me, preyOf(battle, me, false));
        }
        if (task == Task::Defend && battle.base() != nullptr) {
            std::erase_if(prey, [&](const Objective& one) {
                return distance(one.place, battle.base()->position) > Fixed::fromInt(40);
            });
        }
        if (!prey.empty()) {
            // A partner leaves the most urgent to the first player.
            std::ranges::rotate(prey, prey.begin() + (player_ == 1 && prey.size() > 1 ? 1 : 0));
            return setOut(battle, me, prey);
        }
        route_ = {};
        const Wave* wave = upcoming(battle).wave;
        return task != Task::Destroy || (tanksToCome(battle) > 0 && (wave == nullptr || wave->after.empty()));
    }

    /// Shoots a way through for a friend that has none, and else keeps out of that way.
    Route escort(const Battle& battle, const Unit& me, const Unit& ward) {
        const Route way =
            battle.navigator(ward.type->size)
                .findRoute(battle.obstacles,
                           {ward.position, ward.heading, ward.ai.destination, 0, 50'000, {}, false, true});
        if (!way.arrives) {
            return wayTo(battle, me, {ward.ai.destination});
        }
        const auto isInWay = [&](glm::ivec2 place) {
            const Box body = Box::around(Navigator::pointOf(place), tankHalf);
            FixedVec2 from = ward.position;
            return std::any_of(way.legs.rbegin(), way.legs.rend(), [&](const Leg& leg) {
                const Box lane = Box::around(from, ward.half()).joined(Box::around(leg.end, ward.half()));
                from = leg.end;
                return lane.overlaps(body);
            });
        };
        FixedVec2 aside = me.position;
        battle.navigator().flood(
            battle.obstacles, Navigator::placeOf(me.position), Navigator::Passage::Open, [&](glm::ivec2 place) {
                aside = Navigator::pointOf(place);
                // Not back past the friend, since in a lane there is no passing.
                return isInWay(place) ||
                       distance(aside, ward.position) < distance(me.position, ward.position) - Fixed::fromInt(2);
            });
        return wayTo(battle, me, {aside});
    }

    void plan(const TankGame& game, const Unit& me) {
        const Battle& battle = game.battle();
        const std::vector<Objective> prey = preyOf(battle, me, true);
        ticksToPlan_ = ticksPerSecond / 2;
        hasNoWay_ = false;
        if (runErrand(game, me, true) || setOut(battle, me, pressing(battle, me, prey)) ||
            planMission(battle, me, prey)) {
            return;
        }
        // The way is barred, and a bonus or a rule may open it.
        std::vector<Objective> bonuses;
        std::ranges::transform(battle.bonuses, std::back_inserter(bonuses),
                               [](const Bonus& bonus) { return Objective{bonus.position}; });
        if (setOut(battle, me, bonuses) || runErrand(game, me, false) || setOut(battle, me, prey) ||
            setOut(battle, me, preyOf(battle, me, false))) {
            return;
        }
        if (const Unit* ward = wardOf(battle); ward != nullptr && ward->ai.tactic == AiState::Tactic::March) {
            route_ = escort(battle, me, *ward);
            return;
        }
        errands_.beginAgain();
        hasNoWay_ = battle.mission.task == Task::ReachGoal && game.rules()->program().rules().empty();
        // As near as it can get, which may be near enough to shoot.
        route_ = prey.empty() ? Route() : wayTo(battle, me, prey.front());
        ticksToPlan_ = 10 * ticksPerSecond;
    }

    void beginWriggle(const Unit& me) {
        wriggle_ = turned(me.heading, random_.between(1, 3));
        ticksToWriggle_ = random_.between(15, 45);
        ticksStuck_ = ticksFacing_ = 0;
        route_ = {};
    }

    Order travel(const TankGame& game, const Unit& me) {
        const Battle& battle = game.battle();
        if (ticksToWriggle_ > 0) {
            --ticksToWriggle_;
            const glm::ivec2 ahead = Navigator::placeOf(me.position + toward(wriggle_, Fixed::fromInt(1)));
            return battle.navigator().isDangerous(battle.obstacles, ahead) ? Order() : Order{wriggle_, true, true};
        }
        ticksToPlan_ -= route_.legs.empty() ? 10 : 1;
        if (ticksToPlan_ <= 0) {
            plan(game, me);
        }
        const Order order = followRoute(battle, me, route_);
        if (order.heading && leadsIntoFire(battle, me, *order.heading)) {
            return {};
        }
        ticksStuck_ = me.position == lastPosition_ && !order.fires ? ticksStuck_ + 1 : 0;
        if (ticksStuck_ > (order.heading ? 1 : 8) * ticksPerSecond &&
            (order.heading || battle.mission.task != Task::Defend)) {
            beginWriggle(me);
        }
        return order;
    }

    int player_;
    Random random_;
    Errands errands_;
    Navigator throughSteel_{usualTankSize, true};
    /// Of the obstacles that it last saw.
    std::uint64_t surveyed_ = 0;
    Route route_;
    int ticksToPlan_ = 0;
    FixedVec2 lastPosition_;
    int ticksStuck_ = 0;
    int ticksFacing_ = 0;
    Heading wriggle_ = Heading::North;
    int ticksToWriggle_ = 0;
    int score_ = 0;
    int ticksIdle_ = 0;
    bool hasNoWay_ = false;
};

} // namespace

std::unique_ptr<Bot> createTankBot(int player) {
    return std::make_unique<TankBot>(player);
}

} // namespace diorama::tank
