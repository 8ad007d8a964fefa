#include "engine/kinds/grid/game/movement/Walking.h"

#include "engine/kinds/grid/game/movement/Doors.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/Sight.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed personalSpace = Fixed::from(0.55);

/// What keeps a creature out, cells that bar enemies apart.
Mover looseMover(const Definition& type) {
    return type.flying > Fixed() ? Mover{.blockedBy = 0, .flies = true} : Mover::player();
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
        return other < limit && bumpsInto(world.state(other).position, from, to) && world.isLivingEnemy(other) &&
               areLevel(world, world.state(other).position, to);
    });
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

} // namespace

bool moveCreature(GameState& game, int index, FixedVec2 heading, bool isCareful) {
    World& world = game.world;
    EntityState& enemy = world.edit(index);
    const FixedVec2 before = enemy.position;
    const Definition& type = *world.entity(index).type;
    const Stage* stage = type.stageAfter(enemy.damageTaken);
    const bool flies = type.flying > Fixed();
    const Fixed speed = stage != nullptr ? stage->speed : type.speed;
    const FixedVec2 by = heading * (flies ? speed : wadingSpeed(world, before, speed));
    const Mover barred = flies ? Mover{.blockedBy = flag::blocksEnemies, .flies = true} : Mover::enemy();
    // One that was placed where enemies are barred may walk out.
    Mover mover = fits(world, before, barred) ? barred : looseMover(type);
    enemy.position = easedOffEdges(world, before, mover);
    mover.isCareful = isCareful;
    for (const FixedVec2 part : {FixedVec2{by.x, {}}, FixedVec2{{}, by.y}}) {
        const FixedVec2 from = enemy.position;
        const FixedVec2 to = from + part;
        // Of two enemies only the later gives way, so that no pair can jam a doorway.
        if (canStep(world, from, to, mover) &&
            !(bumpsInto(game.player.position, from, to) && areLevel(world, game.player.position, to)) &&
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

void openUnlockedDoor(Tick& tick, Cell cell) {
    if (const int door = shutDoorAt(tick.game.world, cell); door != nothing && canOpen(tick.game.world, door, 0)) {
        openDoor(tick, door);
    }
}

void freeCreature(World& world, int index) {
    const FixedVec2 position = world.state(index).position;
    if (!fits(world, position, looseMover(*world.entity(index).type))) {
        world.edit(index).position = nearestFreeSpot(world, position);
    }
}

void setGoal(World& world, int index, FixedVec2 goal) {
    EntityState& creature = world.edit(index);
    creature.walks = true;
    creature.goal = fits(world, goal, looseMover(*world.entity(index).type)) ? goal : nearestFreeSpot(world, goal);
    creature.waypoint = creature.position;
}

void resumePatrol(World& world, int index) {
    const std::vector<FixedVec2>& patrol = world.entity(index).patrol;
    if (patrol.empty() || world.state(index).phase != Phase::Idle || world.state(index).walks) {
        return;
    }
    const int leg = world.state(index).leg % static_cast<int>(patrol.size());
    setGoal(world, index, patrol[leg]);
    world.edit(index).leg = leg + 1;
}

void sendCreature(World& world, int index, FixedVec2 goal) {
    if (world.state(index).isAlive()) {
        world.edit(index).enter(Phase::Idle);
        setGoal(world, index, goal);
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
        freeCreature(world, index);
        const bool fliesStraight =
            world.entity(index).type->flying > Fixed() && canSee(world, creature.position, creature.goal);
        creature.waypoint = fliesStraight ? creature.goal : waypointToward(world, creature.position, creature.goal);
    }
    const FixedVec2 heading = unit(creature.waypoint - creature.position);
    openUnlockedDoor(tick, world.terrain().cellAt(creature.position + heading));
    moveCreature(tick.game, index, heading);
}

bool bumpsIntoEnemy(const World& world, FixedVec2 from, FixedVec2 to) {
    return bumpsIntoEnemyBelow(world, world.entityCount(), from, to);
}

FlowField findEnemyRoutes(const World& world, glm::ivec2 goal, int reach) {
    using Passage = DistanceField::Passage;
    // The field spreads out from the goal, so it asks whether an enemy can be in the further cell, and come from there.
    const DistanceField field(world.terrain(), goal, reach, [&](Cell nearer, Cell further) {
        const bool isOpen = canPass(world, further, further, Mover::enemyRoute()) &&
                            (world.isFlat() || !barriersBetween(world, further, nearer, Mover::enemyRoute()).onEdge());
        return isOpen ? Passage::Open : Passage::Closed;
    });
    return field.flow();
}

} // namespace diorama::grid
