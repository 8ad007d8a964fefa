#include "engine/kinds/grid/game/Links.h"

#include "engine/kinds/grid/game/SlidingWalls.h"

namespace diorama::grid {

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
        if (enters && (trigger.repeats || !world.state(index).spent)) {
            sources.push_back(index);
        }
    });
    if (const int pad = entities.at(to, Role::Teleport); walked && pad != nothing) {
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
        if (world.entity(target).role() == Role::Teleport) {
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
    if (entity.role() == Role::Lamp) {
        world.toggle(target);
    } else if (entity.role() == Role::Door && !before.heldOpen) {
        EntityState& door = world.edit(target);
        door.heldOpen = true;
        door.enter(Phase::Opening);
    } else if (entity.role() == Role::MovingWall && !before.spent) {
        const int side = (entity.angle + quarterTurn / 2) / quarterTurn % sideCount;
        const bool hasStarted = startSlidingWall(world, entity.cell, side, entity.slideDistance);
        world.edit(target).spent = hasStarted;
        return hasStarted;
    } else if (entity.role() == Role::Enemy && before.phase <= Phase::Idle) {
        world.edit(target).enter(Phase::Chasing);
    } else if (before.phase == Phase::Waiting) {
        world.edit(target).enter(Phase::Idle);
    } else {
        return false;
    }
    return true;
}

} // namespace diorama::grid
