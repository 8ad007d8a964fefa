#include "engine/kinds/tank/game/Driving.h"

namespace diorama::tank {
namespace {

/// How far a tank slides sideways to get into a gap, in steps of `slideStep`.
constexpr int slideSteps = 12;
constexpr Fixed slideStep = Fixed::from(0.1);

/// How much the speed can change in a tick.
Fixed gripOf(const Battle& battle, const Unit& tank) {
    // One whose phase has no speed must still come to a stop.
    const Fixed top = std::max(battle.topSpeedOf(tank), Fixed::from(0.01));
    return top / (battle.obstacles.isOn(Block::Ice, tank.position) ? 34 : 3);
}

class Clearance {
public:
    Clearance(const Battle& battle, const Unit& tank, bool throughWalls)
        : battle_(battle), tank_(tank), throughWalls_(throughWalls) {}

    /// A tank that is inside a wall or another tank may always drive out.
    bool allows(FixedVec2 position) const {
        const Box body = Box::around(position, tank_.half());
        if (!battle_.obstacles.fitsTank(position, tank_.half())) {
            const bool passes = throughWalls_ || !battle_.obstacles.fitsTank(tank_.position, tank_.half());
            if (!passes || !battle_.obstacles.arena().joined(tank_.body()).contains(body)) {
                return false;
            }
        }
        return throughWalls_ || std::none_of(battle_.units.begin(), battle_.units.end(), [&](const Unit& other) {
                   return other.isAlive() && other.body().overlaps(body) && !other.body().overlaps(tank_.body());
               });
    }

    /// The way to the nearest gap ahead, if the tank nearly fits one.
    std::optional<FixedVec2> slide(Fixed most) const {
        const FixedVec2 ahead = toward(tank_.course, Fixed::from(0.3));
        for (int steps = 1; steps <= slideSteps; ++steps) {
            for (const int side : {1, -1}) {
                const Heading sideways = turned(tank_.course, side);
                const FixedVec2 move = toward(sideways, std::min(most, slideStep * steps));
                if (allows(tank_.position + toward(sideways, slideStep * steps) + ahead) &&
                    allows(tank_.position + move)) {
                    return move;
                }
            }
        }
        return std::nullopt;
    }

private:
    const Battle& battle_;
    const Unit& tank_;
    bool throughWalls_;
};

} // namespace

void drive(const Battle& battle, Unit& tank, const Order& order, bool throughWalls) {
    tank.heading = order.heading.value_or(tank.heading);
    const int turnLeft = tank.turnTo(tank.heading);
    tank.yaw = static_cast<Angle>(tank.yaw + std::clamp(turnLeft, -Unit::turnPerTick, Unit::turnPerTick));

    const bool pushes =
        order.heading && order.drives && turnLeft == 0 && (tank.speed.raw == 0 || tank.course == tank.heading);
    if (!pushes && tank.speed.raw == 0) {
        return;
    }
    const Fixed top = battle.topSpeedOf(tank);
    const Fixed grip = gripOf(battle, tank);
    if (pushes) {
        tank.course = tank.heading;
        tank.speed = std::min(top, tank.speed + grip);
    } else {
        tank.speed = std::max(Fixed(), tank.speed - grip);
    }

    const Clearance clearance(battle, tank, throughWalls);
    if (const FixedVec2 next = tank.position + toward(tank.course, tank.speed); clearance.allows(next)) {
        tank.position = next;
        return;
    }
    tank.speed = {};
    if (const auto slide = pushes ? clearance.slide(top) : std::nullopt) {
        tank.position += *slide;
    }
}

void carry(const Battle& battle, Unit& tank, Events& events) {
    if (const Piece* belt = battle.obstacles.conveyorAt(tank.position)) {
        const FixedVec2 next = tank.position + toward(nearestHeading(belt->degrees.y), belt->style->type->speed);
        tank.position = Clearance(battle, tank, false).allows(next) ? next : tank.position;
    }
    const auto exit = tank.type->size == usualTankSize ? battle.obstacles.teleportFrom(tank.position) : std::nullopt;
    if (!exit) {
        tank.isOnTeleport = false;
    } else if (const auto place = tank.isOnTeleport ? std::nullopt : battle.vacancyNear(*exit)) {
        report(events, SoundId::None, Effect::Arrival, tank.position);
        tank.putAt(*place);
        report(events, SoundId::Spawn, Effect::Arrival, tank.position);
    }
}

Order followRoute(const Battle& battle, const Unit& tank, Route& route) {
    constexpr Fixed nearEnough = Fixed::from(0.1);
    constexpr Fixed astray = Fixed::from(0.9);
    for (; !route.legs.empty(); route.legs.pop_back()) {
        const Leg leg = route.legs.back();
        const bool rollsAlong = tank.course == leg.heading;
        const Fixed braking = rollsAlong ? tank.speed * tank.speed / (gripOf(battle, tank) * 2) : Fixed();
        if (along(leg.end - tank.position, leg.heading) <= std::max(braking, nearEnough)) {
            continue;
        }
        if ((rollsAlong || tank.speed.raw == 0) && abs(across(leg.end - tank.position, leg.heading)) > astray) {
            route.legs.clear();
            break;
        }
        // From afar only a shot's own width counts, but point blank it clears the tank's.
        const Fixed left = std::min(along(leg.end - tank.position, leg.heading), Fixed::fromInt(6));
        const bool isCannon = battle.gunOf(tank).isCannon;
        const Box way = Box::ahead(tank.position, leg.heading, tank.half() + left, shotHalf);
        bool isHeldUp = battle.obstacles.coverIn(way, isCannon) == Obstacles::Cover::Breakable;
        battle.obstacles.forEachStanding(
            Box::ahead(tank.position, leg.heading, tank.half() + Fixed::from(0.4), tank.half()),
            [&](const Piece& piece) { isHeldUp |= battle.obstacles.canBeShotDown(piece, isCannon); });
        return {leg.heading, true, tank.heading == leg.heading && isHeldUp};
    }
    return {};
}

} // namespace diorama::tank
