#include "engine/kinds/grid/game/Enemies.h"

#include "engine/kinds/grid/game/Combat.h"
#include "engine/kinds/grid/game/Doors.h"
#include "engine/kinds/grid/game/Passage.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed personalSpace = Fixed::from(0.55);
constexpr Fixed biteRange = Fixed::from(0.95);
/// So near that an enemy notices the player behind its back.
constexpr Fixed alarmRange = Fixed::from(2);
/// Nearer than this, one with a gun circles and does not close in.
constexpr Fixed circlingRange = Fixed::from(4);
constexpr Fixed missileSpeed = Fixed::from(6.0 / ticksPerSecond);
constexpr int windUpTicks = 14;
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

/// Whether a step ends too near another body, and nearer than it began.
inline bool bumpsInto(FixedVec2 other, FixedVec2 from, FixedVec2 to) {
    // The larger of the two is seldom small, where either alone often is, so this one branch is easy to predict.
    const FixedVec2 apart = other - to;
    return std::max(abs(apart.x).raw, abs(apart.y).raw) < personalSpace.raw &&
           length(apart) < std::min(personalSpace, length(other - from));
}

/// Counts only the enemies that are numbered below `limit`.
bool bumpsIntoEnemyBelow(const World& world, int limit, FixedVec2 from, FixedVec2 to) {
    return std::any_of(world.active().begin(), world.active().end(), [&world, limit, from, to](int other) {
        return other < limit && bumpsInto(world.state(other).position, from, to) && world.isLivingEnemy(other);
    });
}

/// False if it got less than half as far as it meant to.
bool moveEnemy(GameState& game, int index, FixedVec2 heading) {
    World& world = game.world;
    EntityState& enemy = world.edit(index);
    const FixedVec2 before = enemy.position;
    const FixedVec2 by = heading * world.entity(index).type->speed;
    // One that was placed where enemies are barred may walk out.
    const Mover mover = fits(world, before, Mover::enemy()) ? Mover::enemy() : Mover::player();
    for (const FixedVec2 part : {FixedVec2{by.x, {}}, FixedVec2{{}, by.y}}) {
        const FixedVec2 from = enemy.position;
        const FixedVec2 to = from + part;
        // Of two enemies only the later gives way, so that no pair can jam a doorway.
        if (canStep(world, from, to, mover) && !bumpsInto(game.player.position, from, to) &&
            !bumpsIntoEnemyBelow(world, index, from, to)) {
            enemy.position = to;
        }
    }
    // Turning by degrees keeps the sprite from flickering between facings.
    enemy.facing = unit(enemy.facing * Fixed::from(0.4) + heading * Fixed::from(0.6));
    const bool hasMoved = length(enemy.position - before) * 2 > length(by);
    enemy.timer += hasMoved ? 1 : 0;
    return hasMoved;
}

/// The place itself if no route leads from it.
glm::ivec2 nextOnRoute(GameState& game, glm::ivec2 place) {
    if (!game.enemyRoutes) {
        game.enemyRoutes =
            std::make_shared<const FlowField>(findEnemyRoutes(game.world, placeOf(game.player.position)));
    }
    return game.enemyRoutes->nextFrom(place);
}

void openUnlockedDoor(Tick& tick, Cell cell) {
    if (const int door = shutDoorAt(tick.game.world, cell); door != nothing && canOpen(tick.game.world, door, 0)) {
        openDoor(tick, door);
    }
}

/// The middle of the next cell on the way, or the goal itself if no way is known.
FixedVec2 waypointToward(const World& world, FixedVec2 from, FixedVec2 goal) {
    constexpr int longestDetour = 8;
    const Terrain& terrain = world.terrain();
    const int reach = std::min(DistanceField::longestReach, length(goal - from).floor() + longestDetour);
    glm::ivec2 next = findEnemyRoutes(world, placeOf(goal), reach).nextFrom(placeOf(from));
    if (next == placeOf(from) && next != placeOf(goal)) {
        next = findEnemyRoutes(world, placeOf(goal)).nextFrom(placeOf(from));
    }
    return next == placeOf(from) || next == placeOf(goal) ? goal : terrain.centre(terrain.cell(next));
}

void chase(Tick& tick, int index) {
    GameState& game = tick.game;
    World& world = game.world;
    const Terrain& terrain = world.terrain();
    const FixedVec2 offset = game.player.position - world.state(index).position;
    const Fixed distance = length(offset);
    if (distance > Fixed::fromInt(DistanceField::longestReach)) {
        return;
    }
    const bool hasSight = seesPlayer(game, index);
    const bool isMelee = world.entity(index).type->attack == Attack::Melee;
    EntityState& enemy = world.edit(index);
    enemy.cooldown = std::max(0, enemy.cooldown - 1);
    if (hasSight && enemy.cooldown == 0 && (!isMelee || distance < biteRange)) {
        enemy.enter(Phase::Attacking);
        return;
    }
    enemy.position = nearestFreeSpot(world, enemy.position);
    if (hasSight && !isMelee && distance < circlingRange) {
        const bool clockwise = (game.now / ticksPerSecond + index) % 2 == 0;
        moveEnemy(game, index, rightOf(unit(offset)) * Fixed::from(clockwise ? 0.6 : -0.6));
        enemy.facing = unit(offset);
        return;
    }
    const glm::ivec2 place = placeOf(enemy.position);
    const glm::ivec2 next = nextOnRoute(game, place);
    const bool hasRoute = next != place;
    openUnlockedDoor(tick, terrain.cell(next));
    if (hasSight && (!hasRoute || distance < alarmRange)) {
        const bool hasRushed = moveEnemy(game, index, unit(offset));
        if (hasRushed || distance <= biteRange) {
            return;
        }
    }
    if (hasRoute) {
        moveEnemy(game, index, unit(terrain.centre(terrain.cell(next)) - enemy.position));
    }
}

/// Distance and moving across the line of fire are the player's armour. Per cent.
int chanceToHit(const Player& player, FixedVec2 aim, Fixed distance) {
    const int dodge = (abs(dot(player.velocity, rightOf(aim))) * 500).floor();
    return std::max(10, 85 - 4 * distance.floor() - dodge);
}

void strike(Tick& tick, const Definition& type, const EntityState& enemy) {
    GameState& game = tick.game;
    const Player& player = game.player;
    tick.play(type.sound, enemy.position);
    if (type.attack == Attack::Missile) {
        game.missiles.push_back({enemy.position + enemy.facing * bodyRadius, enemy.facing * missileSpeed, &type});
        return;
    }
    const Fixed distance = length(player.position - enemy.position);
    const bool hits = type.attack == Attack::Melee
                          ? distance < biteRange + bodyRadius
                          : game.random.below(100) < chanceToHit(player, enemy.facing, distance);
    if (hits && canSee(game.world, enemy.position, player.position)) {
        hurtPlayer(tick, rollDamage(game.random, type.damage));
    } else if (type.attack == Attack::Bullet) {
        tick.play(stock::SoundId::Ricochet, player.position - rightOf(enemy.facing));
    }
}

void attack(Tick& tick, int index) {
    GameState& game = tick.game;
    const Definition& type = *game.world.entity(index).type;
    EntityState& enemy = game.world.edit(index);
    enemy.facing = unit(game.player.position - enemy.position);
    ++enemy.timer;
    if (enemy.timer >= attackTicks) {
        enemy.enter(Phase::Chasing);
    } else if (enemy.timer == windUpTicks) {
        enemy.cooldown = game.random.between(type.reloadTicks * 2 / 3, type.reloadTicks * 4 / 3);
        strike(tick, type, enemy);
    }
}

void flinch(EntityState& enemy) {
    ++enemy.timer;
    if (enemy.timer >= flinchTicks) {
        enemy.enter(Phase::Chasing);
    }
}

} // namespace

void alertEnemy(Tick& tick, int index) {
    World& world = tick.game.world;
    if (world.state(index).phase == Phase::Idle) {
        EntityState& enemy = world.edit(index);
        enemy.enter(Phase::Chasing);
        enemy.cooldown = tick.game.random.between(ticksPerSecond / 4, ticksPerSecond * 3 / 4);
        tick.play(world.entity(index).type->alertSound, enemy.position);
    }
}

void alertEnemiesInSight(Tick& tick) {
    const World& world = tick.game.world;
    world.forEachIn(Area::around(placeOf(tick.game.player.position), DistanceField::longestReach), [&](int index) {
        if (world.entity(index).role() == Role::Enemy && world.state(index).phase == Phase::Idle &&
            seesPlayer(tick.game, index)) {
            alertEnemy(tick, index);
        }
    });
}

void alertEnemiesInEarshot(Tick& tick) {
    using Passage = DistanceField::Passage;
    const World& world = tick.game.world;
    const DistanceField noise(
        world.terrain(), placeOf(tick.game.player.position), hearingRange,
        [&](Cell /*from*/, Cell to) { return isOpaque(world, to) ? Passage::Closed : Passage::Open; });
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

void sendCreature(World& world, int index, FixedVec2 goal) {
    if (world.state(index).isAlive()) {
        EntityState& creature = world.edit(index);
        creature.enter(Phase::Idle);
        creature.walks = true;
        creature.goal = nearestFreeSpot(world, goal);
        creature.waypoint = creature.position;
    }
}

void updateWalk(Tick& tick, int index) {
    constexpr Fixed nearEnough = Fixed::from(0.2);
    World& world = tick.game.world;
    EntityState& creature = world.edit(index);
    if (length(creature.goal - creature.position) < nearEnough) {
        creature.walks = false;
        return;
    }
    // Once a second too, since the way may have been shut.
    if (length(creature.waypoint - creature.position) < nearEnough || (tick.game.now + index) % ticksPerSecond == 0) {
        creature.position = nearestFreeSpot(world, creature.position);
        creature.waypoint = waypointToward(world, creature.position, creature.goal);
    }
    const FixedVec2 heading = unit(creature.waypoint - creature.position);
    openUnlockedDoor(tick, world.terrain().cellAt(creature.position + heading));
    moveEnemy(tick.game, index, heading);
}

bool bumpsIntoEnemy(const World& world, FixedVec2 from, FixedVec2 to) {
    return bumpsIntoEnemyBelow(world, world.entityCount(), from, to);
}

FlowField findEnemyRoutes(const World& world, glm::ivec2 goal, int reach) {
    using Passage = DistanceField::Passage;
    // The field spreads out from the goal, so what it asks is whether an enemy can be in the further cell.
    const DistanceField field(world.terrain(), goal, reach, [&](Cell nearer, Cell further) {
        return canPass(world, nearer, further, Mover::enemyRoute()) ? Passage::Open : Passage::Closed;
    });
    return field.flow();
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
