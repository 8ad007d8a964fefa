// How the enemies of a `GridGame` sense, move and attack.
#include "engine/kinds/grid/game/GridGame.h"

#include <algorithm>

namespace diorama::grid {
namespace {

using Passage = Spread::Passage;

constexpr CellValue barsEnemies = flag::blocksMovement | flag::blocksEnemies;
constexpr Fixed personalSpace = Fixed::from(0.55);
constexpr Fixed biteRange = Fixed::from(0.95);
/// So near that an enemy notices the player behind its back.
constexpr Fixed alarmRange = Fixed::from(2);
/// Nearer than this, one with a gun circles and does not close in.
constexpr Fixed standOff = Fixed::from(4);
constexpr Fixed missileSpeed = Fixed::from(6.0 / ticksPerSecond);
constexpr int windUpTicks = 14;
constexpr int earshot = 12;

} // namespace

bool GridGame::notices(int index) const {
    const Live& enemy = world_.live(index);
    const FixedVec2 offset = player_.position - enemy.position;
    const Fixed distance = length(offset);
    const bool isAware = enemy.phase != Phase::Idle || distance < alarmRange || dot(offset, enemy.facing) > Fixed();
    return distance < Fixed::fromInt(world_.thing(index).type->sight) && isAware &&
           world_.canSee(enemy.position, player_.position);
}

void GridGame::watchForPlayer() {
    if (cheats.frozenEnemies) {
        return;
    }
    world_.forEachIn(Area::around(placeOf(player_.position), Spread::longestReach), [&](int index) {
        if (world_.thing(index).role() == Role::Enemy && world_.live(index).phase == Phase::Idle && notices(index)) {
            alert(index);
        }
    });
}

void GridGame::makeNoise() {
    const Spread noise(world_.terrain(), placeOf(player_.position), earshot,
                       [&](Cell cell) { return world_.isOpaque(cell) ? Passage::Closed : Passage::Open; });
    world_.forEachIn(noise.area(), [&](int index) {
        const Thing& thing = world_.thing(index);
        if (thing.role() == Role::Enemy && !thing.deaf &&
            noise.distance(placeOf(world_.live(index).position)) != Spread::unreached) {
            alert(index);
        }
    });
}

void GridGame::alert(int index) {
    if (world_.live(index).phase == Phase::Idle) {
        Live& enemy = world_.stir(index);
        enemy.enter(Phase::Chasing);
        enemy.cooldown = random_.between(ticksPerSecond / 4, ticksPerSecond * 3 / 4);
        sound(world_.thing(index).type->alertSound, enemy.position);
    }
}

Spread GridGame::wayToPlayer() const {
    return {world_.terrain(), placeOf(player_.position), Spread::longestReach, [&](Cell cell) {
                const int door = world_.shutDoorAt(cell);
                const bool closed = world_.isObstacle(cell) || world_.terrain().has(cell, barsEnemies) ||
                                    (door != nothing && !world_.opensFor(door, 0));
                return closed ? Passage::Closed : Passage::Open;
            }};
}

void GridGame::chase(int index) {
    const Definition& type = *world_.thing(index).type;
    const Terrain& terrain = world_.terrain();
    Live& enemy = world_.stir(index);
    const FixedVec2 offset = player_.position - enemy.position;
    const Fixed distance = length(offset);
    if (distance > Fixed::fromInt(Spread::longestReach)) {
        return;
    }
    const bool sees = notices(index);
    const bool isMelee = type.attack == Attack::Melee;
    enemy.cooldown = std::max(0, enemy.cooldown - 1);
    if (sees && enemy.cooldown == 0 && (!isMelee || distance < biteRange)) {
        enemy.enter(Phase::Attacking);
        return;
    }
    if (!world_.fits(enemy.position)) {
        enemy.position = world_.refuge(enemy.position);
    }
    if (sees && !isMelee && distance < standOff) {
        const bool clockwise = (now_ / ticksPerSecond + index) % 2 == 0;
        moveEnemy(index, rightOf(unit(offset)) * Fixed::from(clockwise ? 0.6 : -0.6));
        enemy.facing = unit(offset);
        return;
    }
    if (!wayToPlayer_) {
        wayToPlayer_ = std::make_shared<const Spread>(wayToPlayer());
    }
    const glm::ivec2 place = placeOf(enemy.position);
    const glm::ivec2 next = wayToPlayer_->nextFrom(place);
    if (const int door = world_.shutDoorAt(terrain.cell(next)); door != nothing && world_.opensFor(door, 0)) {
        openDoor(door);
    }
    const bool rushes = sees && (next == place || distance < alarmRange);
    if ((!rushes || (!moveEnemy(index, unit(offset)) && distance > biteRange)) && next != place) {
        moveEnemy(index, unit(terrain.centre(terrain.cell(next)) - enemy.position));
    }
}

bool GridGame::moveEnemy(int index, FixedVec2 heading) {
    Live& enemy = world_.stir(index);
    const FixedVec2 before = enemy.position;
    const FixedVec2 by = heading * world_.thing(index).type->speed;
    // One that was placed where enemies are barred may walk out.
    const CellValue barring = world_.fits(before, barsEnemies) ? barsEnemies : flag::blocksMovement;
    for (const FixedVec2 part : {FixedVec2{by.x, {}}, FixedVec2{{}, by.y}}) {
        if (world_.fits(enemy.position + part, barring) && !isCrowded(index, enemy.position, enemy.position + part)) {
            enemy.position += part;
        }
    }
    // Turning by degrees keeps the sprite from flickering between facings.
    enemy.facing = unit(enemy.facing * Fixed::from(0.4) + heading * Fixed::from(0.6));
    const bool moved = length(enemy.position - before) * 2 > length(by);
    enemy.timer += moved ? 1 : 0;
    return moved;
}

bool GridGame::isCrowded(int mover, FixedVec2 from, FixedVec2 to) const {
    const auto isInTheWay = [&](FixedVec2 other) {
        const FixedVec2 apart = other - to;
        return abs(apart.x) < personalSpace && abs(apart.y) < personalSpace &&
               length(apart) < std::min(personalSpace, length(other - from));
    };
    // Of two enemies only the later gives way, so that no pair can jam a doorway.
    const auto blocks = [&](int other) {
        return (mover == nothing || other < mover) && isInTheWay(world_.live(other).position) &&
               world_.isLivingEnemy(other);
    };
    return (mover != nothing && isInTheWay(player_.position)) ||
           std::any_of(world_.stirred().begin(), world_.stirred().end(), blocks);
}

void GridGame::strike(int index) {
    const Definition& type = *world_.thing(index).type;
    Live& enemy = world_.stir(index);
    const Fixed distance = length(player_.position - enemy.position);
    enemy.facing = unit(player_.position - enemy.position);
    if (++enemy.timer >= attackTicks) {
        enemy.enter(Phase::Chasing);
    }
    if (enemy.timer != windUpTicks) {
        return;
    }
    enemy.cooldown = random_.between(type.reloadTicks * 2 / 3, type.reloadTicks * 4 / 3);
    sound(type.sound, enemy.position);
    if (type.attack == Attack::Missile) {
        missiles_.push_back({enemy.position + enemy.facing * World::bodyRadius, enemy.facing * missileSpeed, &type});
        return;
    }
    // Distance and moving across the line of fire are the player's armour.
    const int dodge = (abs(dot(player_.velocity, rightOf(enemy.facing))) * 500).floor();
    const bool hits = type.attack == Attack::Melee
                          ? distance < biteRange + World::bodyRadius
                          : random_.below(100) < std::max(10, 85 - 4 * distance.floor() - dodge);
    if (hits && world_.canSee(enemy.position, player_.position)) {
        hurtPlayer(random_.between(type.damage * 3 / 4, type.damage * 5 / 4));
    } else if (type.attack == Attack::Bullet) {
        sound(stock::Noise::Ricochet, player_.position - rightOf(enemy.facing));
    }
}

std::vector<Actor> GridGame::enemies() const {
    constexpr int raysATurn = 48;
    constexpr int shownReach = 40;
    const Terrain& terrain = world_.terrain();
    const Spread way = wayToPlayer();
    std::vector<Actor> actors;
    world_.forEachIn(Area::around(placeOf(player_.position), shownReach), [&](int index) {
        const Live& enemy = world_.live(index);
        if (!world_.isLivingEnemy(index)) {
            return;
        }
        Actor actor{toWorld(enemy.position), toWorld(enemy.facing)};
        actor.seesPlayer = notices(index);
        const Angle left = angleOf(enemy.facing) - quarterTurn;
        for (int ray = 0; ray <= raysATurn / 2; ++ray) {
            const FixedVec2 along = direction(static_cast<Angle>(left + ray * 4 * quarterTurn / raysATurn));
            const Trace seen = world_.look(enemy.position, along, Fixed::fromInt(world_.thing(index).type->sight));
            actor.sight.push_back(toWorld(enemy.position + along * seen.distance));
        }
        for (glm::ivec2 at = placeOf(enemy.position); enemy.phase != Phase::Idle && way.nextFrom(at) != at;) {
            at = way.nextFrom(at);
            actor.route.push_back(toWorld(terrain.centre(terrain.cell(at))));
        }
        actors.push_back(std::move(actor));
    });
    return actors;
}

} // namespace diorama::grid
