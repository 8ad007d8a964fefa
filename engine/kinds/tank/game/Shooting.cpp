#include "engine/kinds/tank/game/Shooting.h"

namespace diorama::tank {
namespace {

using Cover = Obstacles::Cover;
constexpr Fixed blastDepth = Fixed::from(0.6);

/// Damages what can be broken in a swath as wide as a tank, so that a tank can follow its shot. Returns whether there
/// was any.
bool blast(Battle& battle, FixedVec2 from, Heading heading, Fixed depth, Events& events) {
    std::vector<const Piece*> struck;
    battle.obstacles.forEachStanding(Box::ahead(from, heading, depth, tankHalf), [&](const Piece& piece) {
        if (battle.obstacles.healthOf(piece) > 0) {
            struck.push_back(&piece);
        }
    });
    for (const Piece* piece : struck) {
        battle.obstacles.damage(*piece, shotDamage);
        const bool broken = battle.obstacles.isBroken(*piece);
        battle.happenings.push_back({"hurt", Happening::Subject::Object, piece->id});
        if (broken) {
            battle.happenings.push_back({"died", Happening::Subject::Object, piece->id});
            battle.navigator.forget(piece->footprint.bounds);
        }
        report(events, piece == struck.front() ? SoundId::BrickBreak : SoundId::None,
               piece->style->name == "brick" ? Effect::BrickBurst : Effect::Splinters, piece->footprint.bounds.centre(),
               broken ? 1 : 0.3F);
    }
    return !struck.empty();
}

void noteHappening(Battle& battle, std::string_view event, const Unit& unit) {
    using Subject = Happening::Subject;
    const Subject friendly = unit.type == UnitType::Base ? Subject::Base : Subject::Player;
    battle.happenings.push_back({event, unit.isEnemy() ? Subject::Spawned : friendly, unit.id});
}

void destroy(Battle& battle, Unit& unit, Events& events) {
    noteHappening(battle, "died", unit);
    const bool isBase = unit.type == UnitType::Base;
    GameEvent& event = report(events, isBase ? SoundId::BaseDestroyed : SoundId::Explosion, Effect::Explosion,
                              unit.position, isBase ? 1.6F : 1);
    unit.speed = {};
    if (unit.isEnemy()) {
        battle.lastPlaces.emplace_back(unit.id, unit.position);
        ++battle.kills[indexOfEnemy(unit.type)];
        battle.score += unit.archetype().brain->score;
    } else if (!isBase) {
        event.type = GameEvent::Type::PlayerDied;
        battle.lives = std::max(0, battle.lives - 1);
        battle.stars = 0;
        battle.ticksToRespawn = 3 * ticksPerSecond / 2;
    }
}

/// Returns whether the shot is spent.
bool fly(Battle& battle, Shot& shot, const Cheats& cheats, Events& events) {
    const FixedVec2 from = shot.position;
    const Box path = Box::ahead(from, shot.heading, shot.speed, shotHalf);
    shot.position += toward(shot.heading, shot.speed);
    shot.flown += shot.speed;
    if (battle.obstacles.coverIn(path) != Cover::None || !battle.obstacles.arena().overlaps(path)) {
        if (!blast(battle, from, shot.heading, shot.speed + blastDepth, events)) {
            report(events, shot.friendly ? SoundId::SteelHit : SoundId::None, Effect::Spark, from);
        }
        return true;
    }
    for (Unit& unit : battle.units) {
        // The player's shots stop at the base without harming it.
        const bool stops = unit.type == UnitType::Base || unit.isEnemy() == shot.friendly;
        if (stops && unit.isAlive() && !unit.isArriving() && unit.body().overlaps(path)) {
            const bool safe = unit.ticksShielded > 0 || (!unit.isEnemy() && (shot.friendly || cheats.invulnerable));
            report(events, safe ? SoundId::SteelHit : SoundId::None, Effect::Spark, shot.position);
            if (!safe) {
                hurt(battle, unit, shotDamage, events);
            }
            return true;
        }
    }
    return shot.flown > shotRange;
}

} // namespace

void fire(Battle& battle, Unit& tank, Events& events) {
    if (!tank.canFire()) {
        return;
    }
    const Gun gun = battle.gunOf(tank);
    tank.ticksToReload = gun.reload;
    tank.firedAt = tank.age;
    const FixedVec2 muzzle = tank.position + toward(tank.heading, tankHalf - shotHalf);
    report(events, SoundId::Shot, Effect::Muzzle, muzzle + toward(tank.heading, Fixed::fromInt(1)));
    // Point blank, it breaks whatever holds the tank up, even a corner that the shot would have passed.
    if (!blast(battle, muzzle, tank.heading, shotHalf + blastDepth, events)) {
        battle.shots.push_back({muzzle, tank.heading, gun.shotSpeed, !tank.isEnemy()});
    }
}

void moveShots(Battle& battle, const Cheats& cheats, Events& events) {
    std::vector<Shot> flying;
    for (Shot shot : battle.shots) {
        if (fly(battle, shot, cheats, events)) {
            continue;
        }
        const auto met = std::find_if(flying.begin(), flying.end(), [&](const Shot& other) {
            return other.friendly != shot.friendly &&
                   Box::around(shot.position, cancelReach).overlaps({other.position, other.position});
        });
        if (met == flying.end()) {
            flying.push_back(shot);
        } else {
            report(events, SoundId::SteelHit, Effect::Spark, shot.position, 1.5F);
            flying.erase(met);
        }
    }
    battle.shots = std::move(flying);
}

void hurt(Battle& battle, Unit& unit, int damage, Events& events) {
    unit.health = std::max(0, unit.health - damage);
    unit.hurtAt = unit.age;
    noteHappening(battle, "hurt", unit);
    if (!unit.isAlive()) {
        destroy(battle, unit, events);
        return;
    }
    GameEvent& event = report(events, SoundId::Hit, Effect::Explosion, unit.position, 0.35F);
    if (unit.type == UnitType::Player) {
        event.type = GameEvent::Type::PlayerHurt;
        unit.ticksShielded = ticksPerSecond / 2;
    }
}

std::optional<Heading> lineOfFire(const Obstacles& obstacles, FixedVec2 from, FixedVec2 to, Cover cover, Fixed margin) {
    const Heading heading = headingOf(to - from);
    const Fixed reach = along(to - from, heading) - tankHalf;
    const bool inLine = abs(across(to - from, heading)) < tankHalf + shotHalf - margin && reach < shotRange;
    return inLine && obstacles.coverIn(Box::ahead(from, heading, reach, shotHalf)) <= cover ? std::optional(heading)
                                                                                            : std::nullopt;
}

} // namespace diorama::tank
