#include "engine/kinds/grid/game/movement/SlidingWalls.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr int pushDistance = 2;

Cell goalOf(const Terrain& terrain, const SlidingWall& wall) {
    return terrain.beside(wall.from, wall.side, wall.distance);
}

/// Takes a wall out of the cells, and keeps its textures.
void lift(Terrain& terrain, SlidingWall& wall) {
    wall.wall = terrain.walls[wall.from];
    terrain.walls.set(wall.from, 0);
    for (int side = 0; side < sideCount; ++side) {
        wall.faces[side] = terrain.faces[side][wall.from];
    }
}

void land(Terrain& terrain, const SlidingWall& wall) {
    const Cell cell = goalOf(terrain, wall);
    terrain.walls.set(cell, wall.wall);
    constexpr CellValue seeThrough = flag::bars | flag::glass;
    terrain.flags.set(cell,
                      (terrain.flags[cell] & ~(flag::pushWall | seeThrough)) | (terrain.flags[wall.from] & seeThrough));
    for (int side = 0; side < sideCount; ++side) {
        terrain.faces[side].set(cell, wall.faces[side]);
    }
}

} // namespace

bool stopsSlidingWalls(const World& world, Cell cell) {
    const auto staysPut = [&](int index) {
        const Role role = world.entity(index).role();
        const bool isBodiless = role == Role::Marker || role == Role::Start || role == Role::Lamp ||
                                role == Role::Trigger || role == Role::Sound;
        return !isBodiless && !world.entity(index).type->isCreature();
    };
    return world.terrain().has(cell, flag::blocksMovement) || world.entities().firstAt(cell, staysPut) != nothing;
}

int roomToSlide(const World& world, Cell cell, int side, int most) {
    const Terrain& terrain = world.terrain();
    const std::vector<SlidingWall>& walls = world.slidingWalls();
    for (int room = 0; room < most; ++room) {
        const Cell next = terrain.beside(cell, side, room + 1);
        const auto endsThere = [&](const SlidingWall& wall) {
            return wall.isMoving() && goalOf(terrain, wall) == next;
        };
        if (terrain.isWall(next) || stopsSlidingWalls(world, next) || terrain.floorAt(next) != terrain.floorAt(cell) ||
            terrain.hasThinWall(next, opposite(side)) || terrain.hasThinWall(terrain.beside(cell, side, room), side) ||
            world.entities().liftAt(next) != nothing || std::any_of(walls.begin(), walls.end(), endsThere)) {
            return room;
        }
    }
    return most;
}

bool startSlidingWall(World& world, Cell cell, int side, int most) {
    const int distance = world.terrain().isWall(cell) ? roomToSlide(world, cell, side, most) : 0;
    if (distance == 0) {
        return false;
    }
    resumeSlidingWall(world, {cell, side, distance});
    return true;
}

bool pushWall(World& world, Cell cell, int side) {
    return world.terrain().has(cell, flag::pushWall) && startSlidingWall(world, cell, side, pushDistance);
}

void advanceSlidingWalls(World& world, Fixed step) {
    for (SlidingWall& wall : world.editSlidingWalls()) {
        if (wall.isMoving()) {
            wall.progress += step;
            if (!wall.isMoving()) {
                land(world.editTerrain(), wall);
            }
        }
    }
}

void resumeSlidingWall(World& world, SlidingWall wall) {
    Terrain& terrain = world.editTerrain();
    if (wall.from == noCell || !terrain.isWall(wall.from) || terrain.isWall(goalOf(terrain, wall))) {
        return;
    }
    lift(terrain, wall);
    if (!wall.isMoving()) {
        land(terrain, wall);
    }
    world.editSlidingWalls().push_back(wall);
}

} // namespace diorama::grid
