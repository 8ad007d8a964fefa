#include "engine/kinds/grid/game/combat/Combat.h"

#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/Interactions.h"
#include "engine/kinds/grid/game/Spawning.h"
#include "engine/kinds/grid/game/combat/Alert.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/Sight.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr int fuseTicks = 8;
constexpr int burnInterval = ticksPerSecond / 3;
constexpr int burnDamage = 5;

/// The entity's own number may go to a drop, if it is gone.
void dropLoot(Tick& tick, const Definition& type, FixedVec2 at) {
    GameState& game = tick.game;
    for (const Drop& drop : type.drops) {
        if (game.random.below(100) >= drop.chance) {
            continue;
        }
        const EntityId id = game.rules.admit(drop.type);
        const bool isMade = spawnEntity(tick, id, game.world.definitions()[drop.type], at, 0);
        if (isMade) {
            game.rules.notice("start", id);
        }
    }
}

void explode(Tick& tick, int prop) {
    GameState& game = tick.game;
    World& world = game.world;
    const FixedVec2 middle = world.state(prop).position;
    const Definition& type = *world.entity(prop).type;
    tick.show(middle, type.damage > 0);
    if (type.burstsAfter(world.state(prop).damageTaken)) {
        tick.show(middle, false, &type);
    }
    tick.play(type.damage > 0 ? stock::SoundId::Explosion : stock::SoundId::Ricochet, middle);
    detonate(tick, {middle, blastRadius, type.damage, false, floorUnder(world, middle)});
    // Only now, so that no drop of what the blast kills takes its number.
    world.remove(prop);
    activate(tick, prop);
    dropLoot(tick, type, middle);
}

} // namespace

void detonate(Tick& tick, const Blast& blast) {
    const World& world = tick.game.world;
    const auto damageAt = [&](FixedVec2 at) {
        const Fixed distance = std::max(length(at - blast.middle), abs(floorUnder(world, at) - blast.level));
        const Fixed share = Fixed::fromInt(1) - std::min(distance, blast.radius) / blast.radius;
        const bool isExposed = share > Fixed() && reaches(world, blast.middle, blast.level, at, Beam::Shot);
        return isExposed ? (share * blast.damage).floor() : 0;
    };
    hurtPlayer(tick, damageAt(tick.game.player.position) / (blast.isEnemys ? 1 : 2));
    world.forEachIn(Area::around(placeOf(blast.middle), blast.radius.floor() + 1), [&](int other) {
        const bool isSpared = !world.canBeHurt(other) || (blast.isEnemys && world.isLivingEnemy(other));
        const int taken = isSpared ? 0 : damageAt(world.state(other).position);
        if (taken > 0) {
            hurtEntity(tick, other, taken);
        }
    });
}

int playersDamage(const GameState& game, int damage) {
    return game.hasPower(Power::Strength) ? 2 * damage : damage;
}

int rollDamage(Random& random, int usual) {
    return random.between(usual * 3 / 4, usual * 5 / 4);
}

void hurtPlayer(Tick& tick, int damage) {
    const GameState& game = tick.game;
    if (tick.cheats.invulnerable || damage <= 0 || game.hasPower(Power::Shield)) {
        return;
    }
    const int absorbed =
        std::clamp(counterOf(game, "armour"), 0, damage * game.world.definitions().player().protection / 100);
    addToCounter(tick, "armour", -absorbed);
    woundPlayer(tick, damage - absorbed);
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
            dropLoot(tick, type, game.world.state(index).position);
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

} // namespace diorama::grid
