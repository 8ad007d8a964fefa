#include "engine/kinds/grid/game/Links.h"

#include "engine/kinds/grid/game/movement/Lifts.h"
#include "engine/kinds/grid/game/movement/SlidingWalls.h"

namespace diorama::grid {
namespace {

bool slideOnce(World& world, int wall, Angle heading, int distance) {
    if (world.state(wall).spent) {
        return false;
    }
    const int side = sideOf(heading);
    const bool hasStarted = startSlidingWall(world, world.entity(wall).cell, side, distance);
    world.edit(wall).spent = hasStarted;
    return hasStarted;
}

} // namespace

std::vector<int> triggeredBy(const World& world, Cell from, Cell to, bool walked) {
    std::vector<int> sources;
    if (to == noCell) {
        return sources;
    }
    const SquareGrid& grid = *world.terrain().grid;
    const EntityTable& entities = world.entities();
    entities.forEachIn(entities.triggersOver(to), [&](int index) {
        const PlacedEntity& trigger = entities[index];
        const bool enters =
            trigger.area.contains(grid.place(to)) && (from == noCell || !trigger.area.contains(grid.place(from)));
        if (enters && trigger.role() == Role::Trigger && world.state(index).isPresent() &&
            (trigger.repeats || !world.state(index).spent)) {
            sources.push_back(index);
        }
    });
    if (const int pad = entities.at(to, Role::Teleport); walked && pad != nothing && world.state(pad).isPresent()) {
        sources.push_back(pad);
    }
    return sources;
}

LinkResult fireLinks(World& world, int source) {
    const PlacedEntity& entity = world.entity(source);
    if (entity.role() == Role::Switch) {
        world.toggle(source);
    } else if (entity.role() == Role::Trigger) {
        world.edit(source).spent = true;
    }
    LinkResult result;
    for (const int target : entity.targets) {
        if (world.entity(target).role() == Role::Teleport && world.state(target).isPresent()) {
            result.teleport = target;
        } else if (signalTarget(world, target)) {
            result.changed.push_back(target);
        }
    }
    return result;
}

bool signalTarget(World& world, int target) {
    const PlacedEntity& entity = world.entity(target);
    const EntityState before = world.state(target);
    if (before.phase == Phase::Gone) {
        return false;
    }
    if (entity.isSwitched()) {
        world.toggle(target);
    } else if (entity.role() == Role::Lift) {
        sendLift(world, target, !isLiftAway(before));
    } else if (entity.role() == Role::Door && !before.heldOpen) {
        EntityState& door = world.edit(target);
        door.heldOpen = true;
        door.mustClose = false;
        door.enter(Phase::Opening);
    } else if (entity.role() == Role::MovingWall) {
        return slideOnce(world, target, entity.angle, entity.slideDistance);
    } else if (entity.role() == Role::Enemy && before.phase <= Phase::Idle) {
        world.edit(target).enter(Phase::Chasing);
    } else if (before.phase == Phase::Waiting) {
        world.edit(target).enter(Phase::Idle);
    } else {
        return false;
    }
    return true;
}

bool slideToward(World& world, int wall, glm::ivec2 place) {
    const glm::ivec2 way = place - placeOf(world.entity(wall).position);
    const int distance = std::min(longestSlide, std::max(std::abs(way.x), std::abs(way.y)));
    return slideOnce(world, wall, angleOf({Fixed::fromInt(way.x), Fixed::fromInt(way.y)}), distance);
}

} // namespace diorama::grid
