#include "engine/kinds/grid/game/movement/Passage.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed passableOpening = Fixed::from(0.7);
/// Between a body's middle and a prop's. Over a half, so that no body's middle gets into the prop's cell.
constexpr Fixed propClearance = Fixed::from(0.55);
/// In cells.
constexpr int furthestFreeSpot = 64;

bool hasSlidingWall(const World& world, Cell cell) {
    const Terrain& terrain = world.terrain();
    for (const SlidingWall& wall : world.slidingWalls()) {
        const int done = wall.progress.floor();
        if (wall.isMoving() && (cell == terrain.beside(wall.from, wall.side, done) ||
                                cell == terrain.beside(wall.from, wall.side, done + 1))) {
            return true;
        }
    }
    return false;
}

bool isShut(const World& world, int door) {
    return world.state(door).open < passableOpening;
}

bool doorStops(const World& world, int door, Mover mover) {
    switch (mover.doors) {
    case Mover::Doors::Open:
        return isShut(world, door);
    case Mover::Doors::OpenOrUnlocked:
        return isShut(world, door) && !canOpen(world, door, mover.keys);
    default:
        return !canOpen(world, door, mover.keys);
    }
}

bool isFreeButForDoor(const World& world, Cell cell) {
    Barriers barriers = barriersBetween(world, cell, cell, Mover::player());
    barriers.door = false;
    return !barriers.any();
}

} // namespace

// All floors are level, so the way in makes no difference.
Barriers barriersBetween(const World& world, Cell /*from*/, Cell to, Mover mover) {
    const Terrain& terrain = world.terrain();
    Barriers barriers{terrain.isWall(to), hasSlidingWall(world, to), terrain.has(to, mover.blockedBy)};
    if (world.mayBlock(to)) {
        const int door = world.entities().doorAt(to);
        barriers.door = door != nothing && doorStops(world, door, mover);
        barriers.prop = world.propAt(to) != nothing;
    }
    return barriers;
}

bool canStep(const World& world, FixedVec2 from, FixedVec2 to, Mover mover) {
    const Terrain& terrain = world.terrain();
    const Cell origin = terrain.cellAt(from);
    for (int row = (to.y - bodyRadius).floor(); row <= (to.y + bodyRadius).floor(); ++row) {
        for (int column = (to.x - bodyRadius).floor(); column <= (to.x + bodyRadius).floor(); ++column) {
            const Cell cell = terrain.cell({column, row});
            Barriers barriers = barriersBetween(world, origin, cell, mover);
            if (barriers.prop) {
                // A prop does not fill its cell.
                const FixedVec2 apart = to - terrain.centre(cell);
                barriers.prop = std::max(abs(apart.x), abs(apart.y)) < propClearance;
            }
            if (barriers.any()) {
                return false;
            }
        }
    }
    return true;
}

FixedVec2 nearestFreeSpot(const World& world, FixedVec2 at) {
    if (fits(world, at)) {
        return at;
    }
    const Terrain& terrain = world.terrain();
    const glm::ivec2 middle = glm::clamp(placeOf(at), glm::ivec2(0), wholeOf(*terrain.grid).high);
    Cell best = noCell;
    for (int ring = 0; best == noCell && ring <= furthestFreeSpot; ++ring) {
        for (int down = -ring; down <= ring; ++down) {
            // Between its top and bottom rows, a ring has only two cells a row.
            const int gap = std::abs(down) == ring ? 1 : 2 * ring;
            for (int across = -ring; across <= ring; across += gap) {
                const Cell cell = terrain.cell(middle + glm::ivec2(across, down));
                if (isFreeButForDoor(world, cell) &&
                    (best == noCell || length(terrain.centre(cell) - at) < length(terrain.centre(best) - at))) {
                    best = cell;
                }
            }
        }
    }
    return terrain.centre(best != noCell ? best : terrain.cell(middle));
}

Spawn playerStart(const World& world, std::string_view entrance) {
    const std::vector<PlacedEntity>& all = world.entities().all();
    const auto isEntrance = [&](const PlacedEntity& entity) {
        return entity.name == entrance && entity.cell != noCell;
    };
    if (const auto named = entrance.empty() ? all.end() : std::find_if(all.begin(), all.end(), isEntrance);
        named != all.end()) {
        return {nearestFreeSpot(world, named->position), named->angle};
    }
    if (const int start = world.entities().first(Role::Start); start != nothing) {
        return {nearestFreeSpot(world, world.entity(start).position), world.entity(start).angle};
    }
    const Terrain& terrain = world.terrain();
    return {nearestFreeSpot(world, terrain.centre(terrain.cell(wholeOf(*terrain.grid).high / 2)))};
}

int shutDoorAt(const World& world, Cell cell) {
    const int door = world.entities().doorAt(cell);
    return door != nothing && isShut(world, door) ? door : nothing;
}

bool canOpen(const World& world, int door, int keys) {
    const PlacedEntity& entity = world.entity(door);
    return world.state(door).heldOpen || (!entity.remote && (entity.keyBit() & ~keys) == 0);
}

bool isOpaque(const World& world, Cell cell) {
    return world.terrain().isWall(cell) || hasSlidingWall(world, cell) || shutDoorAt(world, cell) != nothing;
}

Trace traceSight(const World& world, FixedVec2 from, FixedVec2 along, Fixed limit) {
    return world.terrain().trace(from, along, limit, [&](Cell cell) { return isOpaque(world, cell); });
}

bool canSee(const World& world, FixedVec2 from, FixedVec2 to) {
    return !traceSight(world, from, unit(to - from), length(to - from)).stopped;
}

} // namespace diorama::grid
