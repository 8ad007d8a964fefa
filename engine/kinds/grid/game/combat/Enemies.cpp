#include "engine/kinds/grid/game/combat/Enemies.h"

#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/combat/Alert.h"
#include "engine/kinds/grid/game/combat/Combat.h"
#include "engine/kinds/grid/game/combat/Missiles.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/Sight.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed biteRange = Fixed::from(0.95);
/// So near that an enemy notices the player behind its back.
constexpr Fixed alarmRange = Fixed::from(2);
/// Nearer than this, one with a gun circles and does not close in.
constexpr Fixed circlingRange = Fixed::from(4);
constexpr int flinchTicks = 14;
/// In cells, round corners.
constexpr int hearingRange = 12;

bool seesPlayer(const GameState& game, int index) {
    const EntityState& enemy = game.world.state(index);
    const FixedVec2 offset = game.player.position - enemy.position;
    const Fixed distance = length(offset);
    const bool isAware = enemy.phase != Phase::Idle || distance < alarmRange || dot(offset, enemy.facing) > Fixed();
    return distance < Fixed::fromInt(game.world.entity(index).type->sight) && isAware &&
           canSee(game.world, enemy.position, game.player.position);
}

/// The place itself if no route leads from it.
glm::ivec2 nextOnRoute(GameState& game, glm::ivec2 place) {
    if (!game.enemyRoutes) {
        game.enemyRoutes =
            std::make_shared<const FlowField>(findEnemyRoutes(game.world, placeOf(game.player.position)));
    }
    return game.enemyRoutes->nextFrom(place);
}

/// Of those that it can pay for, and that suit the distance and its health: one of the latest phase, and of those the
/// shortest in reach, with chance deciding between equals. `nothing` if none suits.
int chooseAttack(GameState& game, const Definition& type, int damageTaken, Fixed distance) {
    const auto rankOf = [&](int number) {
        return std::pair(type.attackAt(number).belowHealth, type.attackAt(number).range.raw);
    };
    int best = nothing;
    int equals = 0;
    for (int number = 0; number < type.attackCount(); ++number) {
        const AttackSpec& attack = type.attackAt(number);
        if (distance < attack.leastRange || distance >= attack.range ||
            !type.isDownTo(attack.belowHealth, damageTaken) ||
            (attack.ammoUse > 0 && counterOf(game, attack.ammoCounter) < attack.ammoUse)) {
            continue;
        }
        if (best == nothing || rankOf(number) < rankOf(best)) {
            best = number;
            equals = 1;
        } else if (rankOf(number) == rankOf(best)) {
            ++equals;
            best = game.random.below(equals) == 0 ? number : best;
        }
    }
    return best;
}

/// Straight away from the player, or else aside. False if it is cornered.
bool runAway(GameState& game, int index, FixedVec2 away) {
    const FixedVec2 aside = rightOf(away) * Fixed::fromInt((game.now / (2 * ticksPerSecond) + index) % 2 == 0 ? 1 : -1);
    return moveCreature(game, index, away, true) || moveCreature(game, index, aside, true);
}

void returnToPost(Tick& tick, int index) {
    World& world = tick.game.world;
    const FixedVec2 post = world.entity(index).position;
    if (!world.state(index).walks && length(world.state(index).position - post) > Fixed::from(0.5)) {
        setGoal(world, index, post);
    }
    if (world.state(index).walks) {
        updateWalk(tick, index);
    } else {
        world.edit(index).facing = unit(tick.game.player.position - world.state(index).position);
    }
}

void closeIn(Tick& tick, int index, bool hasSight) {
    GameState& game = tick.game;
    World& world = game.world;
    const Terrain& terrain = world.terrain();
    const Definition& type = *world.entity(index).type;
    EntityState& enemy = world.edit(index);
    const FixedVec2 offset = game.player.position - enemy.position;
    const Fixed distance = length(offset);
    const bool isMelee = type.attack == Attack::Melee;
    freeCreature(world, index);
    if (hasSight && !isMelee && distance < std::min(circlingRange, type.range)) {
        const bool clockwise = (game.now / ticksPerSecond + index) % 2 == 0;
        moveCreature(game, index, rightOf(unit(offset)) * Fixed::from(clockwise ? 0.6 : -0.6), true);
        enemy.facing = unit(offset);
        return;
    }
    const glm::ivec2 place = placeOf(enemy.position);
    const glm::ivec2 next = nextOnRoute(game, place);
    const bool hasRoute = next != place;
    openUnlockedDoor(tick, terrain.cell(next));
    // A ledge or a fence may lie between two who are near each other.
    const bool isNear = distance < alarmRange && (world.isFlat() || next == placeOf(game.player.position));
    if (hasSight && (!hasRoute || isNear || type.flying > Fixed())) {
        const bool hasRushed = moveCreature(game, index, unit(offset), !hasRoute);
        if (hasRushed || (distance <= biteRange && areLevel(world, enemy.position, game.player.position))) {
            return;
        }
    }
    if (hasRoute) {
        moveCreature(game, index, unit(terrain.centre(terrain.cell(next)) - enemy.position));
    }
}

void chase(Tick& tick, int index) {
    GameState& game = tick.game;
    World& world = game.world;
    const PlacedEntity& entity = world.entity(index);
    const Definition& type = *entity.type;
    const FixedVec2 offset = game.player.position - world.state(index).position;
    const Fixed distance = length(offset);
    if (distance > Fixed::fromInt(DistanceField::longestReach)) {
        return;
    }
    const bool hasSight = seesPlayer(game, index);
    EntityState& enemy = world.edit(index);
    enemy.cooldown = std::max(0, enemy.cooldown - 1);
    const bool isAfraid = type.flee > 0 && type.isDownTo(type.flee, enemy.damageTaken);
    if (isAfraid) {
        freeCreature(world, index);
        const bool isSafe = !hasSight || runAway(game, index, unit(offset) * Fixed::fromInt(-1));
        if (isSafe) {
            return;
        }
    }
    const bool hasAim = hasSight && canShoot(world, enemy.position, game.player.position);
    const Fixed range = rangeBetween(world, enemy.position, game.player.position);
    const int chosen = hasAim && enemy.cooldown == 0 ? chooseAttack(game, type, enemy.damageTaken, range) : nothing;
    if (chosen != nothing) {
        enemy.enter(Phase::Attacking);
        enemy.attack = static_cast<std::uint8_t>(chosen);
    } else if (type.guard > 0 && length(game.player.position - entity.position) > Fixed::fromInt(type.guard)) {
        returnToPost(tick, index);
    } else if (!isAfraid) {
        enemy.walks = false;
        closeIn(tick, index, hasAim);
    }
}

/// Distance and moving across the line of fire are the player's armour. Per cent.
int chanceToHit(const Player& player, FixedVec2 aim, Fixed distance) {
    const int dodge = (abs(dot(player.velocity, rightOf(aim))) * 500).floor();
    return std::max(10, 85 - 4 * distance.floor() - dodge);
}

/// One pellet.
void strike(Tick& tick, const Definition& type, const EntityState& enemy) {
    GameState& game = tick.game;
    const Player& player = game.player;
    const AttackSpec& attack = type.attackAt(enemy.attack);
    if (attack.attack == Attack::Missile) {
        const int scatter = attack.spread > 0 ? game.random.between(-attack.spread, attack.spread) : 0;
        const FixedVec2 along =
            scatter != 0 ? direction(static_cast<Angle>(angleOf(enemy.facing) + scatter)) : enemy.facing;
        const Fixed level = floorUnder(game.world, enemy.position);
        const FixedVec2 muzzle = enemy.position + enemy.facing * bodyRadius;
        launchMissile(game, type, enemy.attack,
                      {muzzle, along, level, slopeTo(game.world, muzzle, level, player.position)});
        return;
    }
    const Fixed distance = rangeBetween(game.world, enemy.position, player.position);
    const bool isAimed =
        attack.attack == Attack::Melee || game.random.below(100) < chanceToHit(player, enemy.facing, distance);
    const bool isInRange = attack.range == AttackSpec::longestRange || distance < attack.range + bodyRadius;
    if (isAimed && isInRange && canShoot(game.world, enemy.position, player.position)) {
        hurtPlayer(tick, rollDamage(game.random, attack.damage));
    } else if (attack.attack == Attack::Bullet) {
        tick.play(stock::SoundId::Ricochet, player.position - rightOf(enemy.facing));
    }
}

void attack(Tick& tick, int index) {
    GameState& game = tick.game;
    const Definition& type = *game.world.entity(index).type;
    EntityState& enemy = game.world.edit(index);
    const AttackSpec& spec = type.attackAt(enemy.attack);
    enemy.facing = unit(game.player.position - enemy.position);
    ++enemy.timer;
    if (enemy.timer >= attackTicks(spec)) {
        enemy.enter(Phase::Chasing);
    } else if (enemy.timer == spec.windUpTicks) {
        enemy.cooldown = game.random.between(spec.reloadTicks * 2 / 3, spec.reloadTicks * 4 / 3);
        tick.play(spec.sound, enemy.position);
        if (spec.ammoUse > 0) {
            addToCounter(tick, spec.ammoCounter, -spec.ammoUse);
        }
        for (int pellet = 0; pellet < spec.pellets; ++pellet) {
            strike(tick, type, enemy);
        }
    }
}

void flinch(EntityState& enemy) {
    ++enemy.timer;
    if (enemy.timer >= flinchTicks) {
        enemy.enter(Phase::Chasing);
    }
}

} // namespace

void alertEnemiesInSight(Tick& tick) {
    const World& world = tick.game.world;
    world.forEachIn(Area::around(placeOf(tick.game.player.position), DistanceField::longestReach), [&](int index) {
        if (world.entity(index).role() == Role::Enemy && world.state(index).phase == Phase::Idle &&
            seesPlayer(tick.game, index)) {
            alertEnemy(tick, index);
        }
        resumePatrol(tick.game.world, index);
    });
}

void alertEnemiesInEarshot(Tick& tick) {
    using Passage = DistanceField::Passage;
    const World& world = tick.game.world;
    const DistanceField noise(
        world.terrain(), placeOf(tick.game.player.position), hearingRange, [&](Cell from, Cell to) {
            return isFilled(world, to, Beam::Shot) || isSealed(world, from, to, Beam::Shot) ? Passage::Closed
                                                                                            : Passage::Open;
        });
    world.forEachIn(noise.area(), [&](int index) {
        const PlacedEntity& entity = world.entity(index);
        if (entity.role() == Role::Enemy && !entity.deaf &&
            noise.distance(placeOf(world.state(index).position)) != DistanceField::unreached) {
            alertEnemy(tick, index);
        }
    });
}

void updateEnemy(Tick& tick, int index) {
    const Phase phase = tick.game.world.state(index).phase;
    if (phase == Phase::Chasing) {
        chase(tick, index);
    } else if (phase == Phase::Attacking) {
        attack(tick, index);
    } else if (phase == Phase::Flinching) {
        flinch(tick.game.world.edit(index));
    }
}

std::vector<Actor> describeEnemies(const GameState& game) {
    constexpr int raysATurn = 48;
    constexpr int shownReach = 40;
    const World& world = game.world;
    const Terrain& terrain = world.terrain();
    const FlowField routes = findEnemyRoutes(world, placeOf(game.player.position));
    std::vector<Actor> actors;
    world.forEachIn(Area::around(routes.goal, shownReach), [&](int index) {
        if (!world.isLivingEnemy(index)) {
            return;
        }
        const EntityState& enemy = world.state(index);
        Actor actor{toWorld(enemy.position), toWorld(enemy.facing)};
        actor.seesPlayer = seesPlayer(game, index);
        const Angle left = angleOf(enemy.facing) - quarterTurn;
        const Fixed range = Fixed::fromInt(world.entity(index).type->sight);
        for (int ray = 0; ray <= raysATurn / 2; ++ray) {
            const FixedVec2 along = direction(static_cast<Angle>(left + ray * 4 * quarterTurn / raysATurn));
            const Trace seen = traceSight(world, enemy.position, along, range);
            actor.sight.push_back(toWorld(enemy.position + along * seen.distance));
        }
        for (glm::ivec2 at = placeOf(enemy.position); enemy.phase != Phase::Idle && routes.nextFrom(at) != at;) {
            at = routes.nextFrom(at);
            actor.route.push_back(toWorld(terrain.centre(terrain.cell(at))));
        }
        actors.push_back(std::move(actor));
    });
    return actors;
}

} // namespace diorama::grid
