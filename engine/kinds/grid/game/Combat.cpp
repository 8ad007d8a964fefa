#include "engine/kinds/grid/game/Combat.h"

#include "engine/kinds/grid/game/Enemies.h"
#include "engine/kinds/grid/game/Interactions.h"
#include "engine/kinds/grid/game/Passage.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr int fuseTicks = 8;
constexpr int burnInterval = ticksPerSecond / 3;
constexpr int burnDamage = 5;

void explode(Tick& tick, int prop) {
    GameState& game = tick.game;
    World& world = game.world;
    const FixedVec2 middle = world.state(prop).position;
    const int damage = world.entity(prop).type->damage;
    world.remove(prop);
    game.effects.push_back({middle, damage > 0, game.now});
    tick.play(damage > 0 ? stock::SoundId::Explosion : stock::SoundId::Ricochet, middle);
    const auto damageAt = [&](FixedVec2 at) {
        const Fixed share = Fixed::fromInt(1) - std::min(length(at - middle), blastRadius) / blastRadius;
        return share > Fixed() && canSee(world, middle, at) ? (share * damage).floor() : 0;
    };
    hurtPlayer(tick, damageAt(game.player.position) / 2);
    world.forEachIn(Area::around(placeOf(middle), blastRadius.floor() + 1), [&](int other) {
        const int taken = world.canBeHurt(other) ? damageAt(world.state(other).position) : 0;
        if (taken > 0) {
            hurtEntity(tick, other, taken);
        }
    });
    activate(tick, prop);
}

/// False once it has hit something.
bool moveMissile(Tick& tick, Missile& missile) {
    GameState& game = tick.game;
    const World& world = game.world;
    const FixedVec2 before = missile.position;
    missile.position += missile.velocity;
    const Cell cell = world.terrain().cellAt(missile.position);
    const int prop = world.propAt(cell);
    const auto touches = [&](FixedVec2 at) { return length(at - missile.position) < hitRadius; };
    if (touches(game.player.position)) {
        hurtPlayer(tick, missile.firedBy->damage);
    } else if (prop != nothing && world.canBeHurt(prop) && touches(world.state(prop).position)) {
        hurtEntity(tick, prop, missile.firedBy->damage);
    } else if (!isOpaque(world, cell)) {
        return true;
    }
    game.effects.push_back({before, false, game.now});
    tick.play(stock::SoundId::MissileHit, before);
    return false;
}

} // namespace

int rollDamage(Random& random, int usual) {
    return random.between(usual * 3 / 4, usual * 5 / 4);
}

void hurtPlayer(Tick& tick, int damage) {
    woundPlayer(tick, damage);
}

void woundPlayer(Tick& tick, int damage) {
    GameState& game = tick.game;
    if (tick.cheats.invulnerable || damage <= 0 || game.outcome != Outcome::Unfinished) {
        return;
    }
    game.player.health = std::max(0, game.player.health - damage);
    game.player.hurtAt = game.now;
    const bool hasDied = game.player.health == 0;
    tick.play(hasDied ? stock::SoundId::Die : stock::SoundId::Hurt);
    tick.events.back().type = hasDied ? GameEvent::Type::PlayerDied : GameEvent::Type::PlayerHurt;
    tick.raise("hurt", nothing);
    if (hasDied) {
        game.outcome = Outcome::Lost;
        tick.raise("died", nothing);
    }
}

void hurtEntity(Tick& tick, int index, int damage) {
    GameState& game = tick.game;
    const Definition& type = *game.world.entity(index).type;
    EntityState& state = game.world.edit(index);
    state.damageTaken += damage;
    if (damage > 0) {
        tick.raise("hurt", index);
    }
    if (state.damageTaken >= type.health) {
        state.enter(Phase::Dying);
        tick.raise("died", index);
        tick.play(type.dieSound, state.position);
        if (type.role == Role::Enemy) {
            ++game.tally.kills;
            activate(tick, index);
        }
    } else if (type.role == Role::Enemy) {
        alertEnemy(tick, index);
        if (state.phase != Phase::Flinching && game.random.below(100) < type.flinch) {
            state.enter(Phase::Flinching);
            tick.play(type.painSound, state.position);
        }
    }
}

void applyFloorDamage(Tick& tick) {
    const Terrain& terrain = tick.game.world.terrain();
    if (tick.game.now % burnInterval == 0 && terrain.has(terrain.cellAt(tick.game.player.position), flag::hurts)) {
        hurtPlayer(tick, burnDamage);
    }
}

void updateDying(Tick& tick, int index) {
    World& world = tick.game.world;
    EntityState& state = world.edit(index);
    ++state.timer;
    if (state.timer == fuseTicks && world.entity(index).role() == Role::Prop) {
        explode(tick, index);
    } else if (state.timer >= dyingTicks) {
        state.enter(Phase::Dead);
    }
}

void updateMissiles(Tick& tick) {
    std::vector<Missile> flying;
    for (Missile missile : tick.game.missiles) {
        const bool fliesOn = moveMissile(tick, missile);
        if (fliesOn) {
            flying.push_back(missile);
        }
    }
    tick.game.missiles = std::move(flying);
}

} // namespace diorama::grid
