#include "engine/kinds/grid/game/combat/Missiles.h"

#include "engine/kinds/grid/game/combat/Combat.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/Sight.h"

namespace diorama::grid {
namespace {

/// In cells: how far the player's missiles sense an enemy.
constexpr int homingReach = 8;

/// The player; or for the player's own missile, the nearest enemy in sight ahead.
std::optional<FixedVec2> quarryOf(const GameState& game, const Missile& missile) {
    if (!missile.isPlayers()) {
        return game.player.position;
    }
    const World& world = game.world;
    std::optional<FixedVec2> nearest;
    world.forEachIn(Area::around(placeOf(missile.position), homingReach), [&](int index) {
        const FixedVec2 at = world.state(index).position;
        if (world.isLivingEnemy(index) && dot(at - missile.position, missile.velocity) > Fixed() &&
            (!nearest || length(at - missile.position) < length(*nearest - missile.position)) &&
            reaches(world, missile.position, missile.level, at, Beam::Shot)) {
            nearest = at;
        }
    });
    return nearest;
}

void steerMissile(const GameState& game, Missile& missile) {
    const int most = missile.spec().homing;
    if (const std::optional<FixedVec2> quarry = most > 0 ? quarryOf(game, missile) : std::nullopt) {
        const Angle heading = angleOf(missile.velocity);
        const int wanted = static_cast<std::int16_t>(angleOf(*quarry - missile.position) - heading);
        missile.velocity =
            direction(static_cast<Angle>(heading + std::clamp(wanted, -most, most))) * missile.spec().missileSpeed;
        missile.slope = slopeTo(game.world, missile.position, missile.level, *quarry);
    }
}

bool isTouching(const World& world, const Missile& missile, FixedVec2 body) {
    return length(body - missile.position) < hitRadius && abs(floorUnder(world, body) - missile.level) <= eyeHeight;
}

/// `nothing` if it flies clear of all. An enemy's passes through enemies.
int victimOf(const World& world, const Missile& missile) {
    const auto isHit = [&](int index) {
        return world.canBeHurt(index) && isTouching(world, missile, world.state(index).position);
    };
    if (!missile.isPlayers()) {
        const int prop = world.propAt(world.terrain().cellAt(missile.position));
        return prop != nothing && isHit(prop) ? prop : nothing;
    }
    int victim = nothing;
    world.forEachIn(Area::around(placeOf(missile.position), 1),
                    [&](int index) { victim = victim == nothing && isHit(index) ? index : victim; });
    return victim;
}

/// The velocity with which it comes back from a wall of a flat map that it has flown into.
FixedVec2 reboundOnFlat(const World& world, const Missile& missile, FixedVec2 before) {
    const auto isWall = [&](FixedVec2 at) { return isFilled(world, world.terrain().cellAt(at), Beam::Shot); };
    const bool stopsX = isWall({missile.position.x, before.y});
    const bool stopsY = isWall({before.x, missile.position.y});
    return {stopsX || !stopsY ? -missile.velocity.x : missile.velocity.x,
            stopsY || !stopsX ? -missile.velocity.y : missile.velocity.y};
}

/// Flies it on for a tick. If it meets the building, returns how it would come back.
std::optional<Missile> fly(const World& world, Missile& missile) {
    Missile back = missile;
    ++back.bounced;
    const Fixed speed = length(missile.velocity);
    missile.position += missile.velocity;
    missile.level += missile.slope * speed;
    if (world.isFlat()) {
        if (!isFilled(world, world.terrain().cellAt(missile.position), Beam::Shot)) {
            return std::nullopt;
        }
        back.velocity = reboundOnFlat(world, missile, back.position);
        return back;
    }
    // A little further, so that no rounding lets it slip over an edge between two ticks.
    const Trace met = traceLine(world, {back.position, unit(back.velocity), back.level, back.slope},
                                speed + Fixed::from(0.01), Beam::Shot);
    if (!met.stopped) {
        return std::nullopt;
    }
    Fixed& reversed = met.side == flatSide ? back.slope : (met.side % 2 == 0 ? back.velocity.x : back.velocity.y);
    reversed = -reversed;
    return back;
}

/// False once it has gone off.
bool moveMissile(Tick& tick, Missile& missile) {
    GameState& game = tick.game;
    const World& world = game.world;
    const AttackSpec& spec = missile.spec();
    const FixedVec2 before = missile.position;
    steerMissile(game, missile);
    missile.age += spec.flightTicks > 0 ? 1 : 0;
    const std::optional<Missile> rebound = fly(world, missile);
    const bool isSpent = spec.flightTicks > 0 && missile.age >= spec.flightTicks;
    const bool hitsPlayer = !missile.isPlayers() && isTouching(world, missile, game.player.position);
    const int victim = hitsPlayer ? nothing : victimOf(world, missile);
    if (!hitsPlayer && victim == nothing && !isSpent && (!rebound || missile.bounced < spec.bounces)) {
        if (rebound) {
            missile = *rebound;
            tick.play(stock::SoundId::Ricochet, before);
        }
        return true;
    }
    const int damage = missile.isPlayers() ? playersDamage(game, spec.damage) : spec.damage;
    const bool splashes = spec.splash > Fixed();
    const Fixed level = rebound ? rebound->level : missile.level;
    if (splashes) {
        // Centred on what it hits, which so takes the whole of its damage, and only once.
        const FixedVec2 middle = victim != nothing ? world.state(victim).position : before;
        detonate(tick, {hitsPlayer ? game.player.position : middle, spec.splash, damage, !missile.isPlayers(), level});
    } else if (hitsPlayer) {
        hurtPlayer(tick, damage);
    } else if (victim != nothing) {
        hurtEntity(tick, victim, damage);
    }
    game.effects.push_back({before, splashes, game.now, nullptr, level});
    tick.play(splashes ? stock::SoundId::Explosion : stock::SoundId::MissileHit, before);
    return false;
}

} // namespace

void launchMissile(GameState& game, const Definition& firedBy, int attack, const Line& line) {
    game.missiles.push_back({line.from, line.along * firedBy.attackAt(attack).missileSpeed, &firedBy, attack, 0, 0,
                             line.level, line.slope});
}

void updateMissiles(Tick& tick) {
    std::vector<Missile> flying;
    for (Missile missile : tick.game.missiles) {
        const bool fliesOn = (tick.cheats.frozenEnemies && !missile.isPlayers()) || moveMissile(tick, missile);
        if (fliesOn) {
            flying.push_back(missile);
        }
    }
    tick.game.missiles = std::move(flying);
}

} // namespace diorama::grid
