#include "engine/kinds/tank/game/Shooting.h"

namespace diorama::tank {
namespace {

using Cover = Obstacles::Cover;

constexpr Fixed swathDepth = Fixed::from(0.6);
/// From one barrel of a chain to the next.
constexpr int fuseTicks = 9;

void rollDrops(Battle& battle, const Type& type, FixedVec2 position) {
    for (const Drop& drop : type.drops) {
        if (battle.random.below(100) < drop.chance) {
            battle.spoils.emplace_back(drop.type, position);
        }
    }
}

/// Returns whether there were any.
bool damagePieces(Battle& battle, std::vector<const Piece*> struck, int damage, int by, Events& events) {
    // The order in which pieces are found depends on the level's past.
    const auto order = [](const Piece* piece) {
        return std::pair(piece->footprint.bounds.low.x.raw, piece->footprint.bounds.low.y.raw);
    };
    std::sort(struck.begin(), struck.end(), [&](const Piece* a, const Piece* b) { return order(a) < order(b); });
    for (const Piece* piece : struck) {
        battle.obstacles.damage(*piece, damage);
        const bool broken = battle.obstacles.isBroken(*piece);
        const FixedVec2 centre = piece->footprint.bounds.centre();
        battle.happenings.push_back({"hurt", Happening::Subject::Object, piece->id, by});
        if (broken) {
            battle.happenings.push_back({"died", Happening::Subject::Object, piece->id, by});
            battle.forgetWays(piece->footprint.bounds);
        }
        if (const BlockType* type = piece->style->type; broken && type != nullptr) {
            rollDrops(battle, *type, centre);
            if (type->blastRadius.raw > 0) {
                battle.blasts.push_back(
                    {centre, type->blastRadius, type->blastDamage, piece->block == Block::Mine ? 1 : fuseTicks, by});
            }
        }
        report(events, piece == struck.front() ? SoundId::BrickBreak : SoundId::None,
               piece->style->name == "brick" ? Effect::BrickBurst : Effect::Splinters, centre, broken ? 1 : 0.3F);
    }
    return !struck.empty();
}

/// Damages what can be broken in a swath as wide as the tank, so that it can follow its shot. Returns whether there
/// was any.
bool clearSwath(Battle& battle, const Shot& shot, FixedVec2 from, Fixed depth, Events& events) {
    std::vector<const Piece*> struck;
    battle.obstacles.forEachStanding(Box::ahead(from, shot.heading, depth, halfOfSize(shot.size)),
                                     [&](const Piece& piece) {
                                         if (battle.obstacles.canBeShotDown(piece, shot.isCannon)) {
                                             struck.push_back(&piece);
                                         }
                                     });
    return damagePieces(battle, std::move(struck), shot.damage, shot.player, events);
}

void noteHappening(Battle& battle, std::string_view event, const Unit& unit, int by) {
    using Subject = Happening::Subject;
    if (unit.player != nobody) {
        battle.happenings.push_back({event, Subject::Player, noEntity, unit.player});
    } else {
        battle.happenings.push_back({event, unit.isBase() ? Subject::Base : Subject::Spawned, unit.id, by});
    }
}

void destroy(Battle& battle, Unit& unit, int by, Events& events) {
    noteHappening(battle, "died", unit, by);
    GameEvent& event =
        report(events, unit.isBase() ? SoundId::BaseDestroyed : SoundId::Explosion, Effect::Explosion, unit.position,
               unit.isBase() ? 1.6F : static_cast<float>(unit.type->size) / usualTankSize);
    unit.speed = {};
    rollDrops(battle, *unit.type, unit.position);
    if (!unit.carries.empty()) {
        battle.spoils.emplace_back(unit.carries, unit.position);
    }
    battle.destroyed += unit.type->isCounted() ? 1 : 0;
    if (unit.isExtra()) {
        battle.lastPlaces.emplace_back(unit.id, unit.position);
    }
    if (unit.isEnemy() || (by != nobody && battle.areFoes(unit, *battle.tankOf(by)))) {
        battle.players[std::max(by, 0)].award(*unit.type);
    }
    if (unit.player != nobody) {
        Player& player = battle.players[unit.player];
        event.type = GameEvent::Type::PlayerDied;
        player.lives = std::max(0, player.lives - 1);
        player.stars = 0;
        player.ticksToRespawn = 3 * ticksPerSecond / 2;
    }
}

bool isSafe(const Unit& unit, const Cheats& cheats) {
    return unit.ticksShielded > 0 || (!unit.isEnemy() && cheats.invulnerable);
}

bool areOpposed(const Battle& battle, const Shot& shot, bool friendly, int player) {
    return shot.friendly != friendly ||
           (battle.mission.task == Task::Versus && player != nobody && shot.player == 1 - player);
}

/// Returns whether the shot is spent.
bool fly(Battle& battle, Shot& shot, const Cheats& cheats, Events& events) {
    const FixedVec2 from = shot.position;
    const Box path = Box::ahead(from, shot.heading, shot.speed, shotHalf);
    shot.position += toward(shot.heading, shot.speed);
    shot.flown += shot.speed;
    if (battle.obstacles.coverIn(path) != Cover::None || !battle.obstacles.arena().overlaps(path)) {
        if (!clearSwath(battle, shot, from, shot.speed + swathDepth, events)) {
            report(events, shot.friendly ? SoundId::SteelHit : SoundId::None, Effect::Spark, from);
        }
        return true;
    }
    for (Unit& unit : battle.units) {
        if (stopsAt(battle, shot, unit) && unit.isAlive() && !unit.isArriving() && unit.body().overlaps(path)) {
            // In a duel the cheat is the first player's alone.
            const bool isRival = shot.player == 0 && unit.player == 1;
            const bool safe = isSafe(unit, isRival ? Cheats() : cheats) || (unit.isBase() && shot.friendly);
            report(events, safe ? SoundId::SteelHit : SoundId::None, Effect::Spark, shot.position);
            if (!safe) {
                hurt(battle, unit, shot.damage, events, shot.player);
            }
            return true;
        }
    }
    return shot.flown > shotRange;
}

void explode(Battle& battle, const Blast& blast, const Cheats& cheats, Events& events) {
    const auto reaches = [&](const Box& box) {
        return length(box.clamped(blast.position) - blast.position) < blast.radius;
    };
    report(events, SoundId::Explosion, Effect::Explosion, blast.position,
           std::min(blast.radius.toFloat() / 3.5F, 2.0F));
    std::vector<const Piece*> struck;
    battle.obstacles.forEachStanding(Box::around(blast.position, blast.radius), [&](const Piece& piece) {
        if (battle.obstacles.healthOf(piece) > 0 && reaches(piece.footprint.bounds)) {
            struck.push_back(&piece);
        }
    });
    damagePieces(battle, std::move(struck), blast.damage, blast.player, events);
    for (Unit& unit : battle.units) {
        if (unit.isAlive() && !unit.isArriving() && !isSafe(unit, cheats) && reaches(unit.body())) {
            hurt(battle, unit, blast.damage, events, blast.player);
        }
    }
}

} // namespace

bool stopsAt(const Battle& battle, const Shot& shot, const Unit& unit) {
    return unit.isBase() || areOpposed(battle, shot, !unit.isEnemy(), unit.player);
}

void fire(Battle& battle, Unit& tank, Events& events) {
    const Gun gun = battle.gunOf(tank);
    if (gun.barrels == 0 || !tank.canFire()) {
        return;
    }
    tank.ticksToReload = gun.reload;
    tank.firedAt = tank.age;
    for (int side = 0; side < (gun.firesAllRound ? 4 : 1); ++side) {
        const Heading heading = turned(tank.heading, side);
        for (int barrel = 0; barrel < gun.barrels; ++barrel) {
            const Fixed offset = tank.half() * (2 * barrel + 1 - gun.barrels) / gun.barrels;
            const FixedVec2 muzzle =
                tank.position + toward(heading, tank.half() - shotHalf) + toward(turned(heading, 1), offset);
            report(events, side + barrel == 0 ? SoundId::Shot : SoundId::None, Effect::Muzzle,
                   muzzle + toward(heading, Fixed::fromInt(1)));
            const Shot shot{muzzle,      heading,    gun.shotSpeed,   !tank.isEnemy(), {},
                            tank.player, gun.damage, tank.type->size, gun.isCannon};
            // Point blank, it breaks whatever holds the tank up, even a corner that the shot would have passed.
            if (!clearSwath(battle, shot, muzzle, shotHalf + swathDepth, events)) {
                battle.shots.push_back(shot);
            }
        }
    }
}

void moveShots(Battle& battle, const Cheats& cheats, Events& events) {
    std::vector<Shot> flying;
    for (Shot shot : battle.shots) {
        if (fly(battle, shot, cheats, events)) {
            continue;
        }
        const auto met = std::find_if(flying.begin(), flying.end(), [&](const Shot& other) {
            return areOpposed(battle, shot, other.friendly, other.player) &&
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

void detonate(Battle& battle, const Cheats& cheats, Events& events) {
    for (std::size_t index = 0; battle.obstacles.scenery().mayHave(Block::Mine) && index < battle.units.size();
         ++index) {
        const Unit& unit = battle.units[index];
        std::vector<const Piece*> mines;
        battle.obstacles.forEachStanding(unit.body(), [&](const Piece& piece) {
            if (piece.block == Block::Mine && unit.isAlive() && unit.type->drives()) {
                mines.push_back(&piece);
            }
        });
        damagePieces(battle, std::move(mines), mostBlockHealth, unit.player, events);
    }
    std::vector<Blast> lit;
    lit.swap(battle.blasts);
    for (Blast& blast : lit) {
        --blast.ticksLeft;
        if (blast.ticksLeft > 0) {
            battle.blasts.push_back(blast);
        } else {
            explode(battle, blast, cheats, events);
        }
    }
}

void hurt(Battle& battle, Unit& unit, int damage, Events& events, int by) {
    const Phase* phase = &unit.phase();
    unit.health = std::max(0, unit.health - damage);
    unit.hurtAt = unit.age;
    noteHappening(battle, "hurt", unit, by);
    if (!unit.isAlive()) {
        destroy(battle, unit, by, events);
        return;
    }
    GameEvent& event =
        report(events, SoundId::Hit, Effect::Explosion, unit.position, phase == &unit.phase() ? 0.35F : 0.95F);
    if (unit.player != nobody) {
        event.type = GameEvent::Type::PlayerHurt;
        unit.ticksShielded = ticksPerSecond / 2;
    }
}

std::optional<Heading> lineOfFire(const Obstacles& obstacles, FixedVec2 from, FixedVec2 to, Cover cover, Fixed margin,
                                  Fixed half) {
    const Heading heading = headingOf(to - from);
    const Fixed reach = along(to - from, heading) - half;
    const bool inLine = abs(across(to - from, heading)) < half + shotHalf - margin && reach < shotRange;
    return inLine && obstacles.coverIn(Box::ahead(from, heading, reach, shotHalf)) <= cover ? std::optional(heading)
                                                                                            : std::nullopt;
}

} // namespace diorama::tank
