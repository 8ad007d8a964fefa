#include "engine/kinds/grid/game/movement/Passage.h"

#include "engine/kinds/grid/game/state/Heights.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr Fixed passableOpening = Fixed::from(0.7);
/// Between a body's middle and a prop's. Over a half, so that no body's middle gets into the prop's cell.
constexpr Fixed propClearance = Fixed::from(0.55);
/// In cells.
constexpr int furthestFreeSpot = 64;

/// Both cells are on the map, and the same or side by side.
void addEdgeBarriers(Barriers& barriers, const World& world, Cell from, Cell to, Mover mover) {
    const Terrain& terrain = world.terrain();
    const HeightRange here = heightRangeOf(world, from, mover.waitsForLifts);
    const HeightRange there = heightRangeOf(world, to, mover.waitsForLifts);
    const Fixed step = fromEighths(highestStep);
    // One that is squeezed where it stands may still leave.
    const Fixed gap = std::min(std::max(here.ceiling, here.lowFloor + fromEighths(leastHeadroom)), there.ceiling) -
                      std::max(here.lowFloor, there.lowFloor);
    barriers.height = gap < fromEighths(leastHeadroom) || (!mover.flies && there.lowFloor - here.highFloor > step);
    barriers.drop = mover.isCareful && !mover.flies && here.lowFloor - there.highFloor > step;
    if (from != to) {
        const int side = terrain.sideToward(from, to);
        barriers.thinWall = terrain.hasThinWall(from, side) || terrain.hasThinWall(to, opposite(side));
    }
}

Barriers edgeBetween(const World& world, Cell from, Cell to, Mover mover) {
    Barriers barriers;
    addEdgeBarriers(barriers, world, from, to, mover);
    return barriers;
}

/// For a body whose middle is in one cell, and that reaches into another, perhaps over a corner.
bool isEdgeInTheWay(const World& world, Cell origin, Cell cell, Mover mover) {
    const SquareGrid& grid = *world.terrain().grid;
    const glm::ivec2 from = grid.place(origin);
    const glm::ivec2 to = grid.place(cell);
    if (from.x == to.x || from.y == to.y) {
        return std::abs(from.x - to.x) + std::abs(from.y - to.y) <= 1 && edgeBetween(world, origin, cell, mover).any();
    }
    bool hasWay = false;
    for (const Cell between : {grid.cell(to.x, from.y), grid.cell(from.x, to.y)}) {
        const Barriers second = edgeBetween(world, between, cell, mover);
        if (second.thinWall) {
            return true;
        }
        hasWay = hasWay || (!second.any() && !edgeBetween(world, origin, between, mover).any());
    }
    return !hasWay;
}

/// How far a body reaches into a cell.
Fixed overlapOf(const Terrain& terrain, FixedVec2 at, Cell cell) {
    const FixedVec2 apart = at - terrain.centre(cell);
    return Fixed::from(0.5) + bodyRadius - std::max(abs(apart.x), abs(apart.y));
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

inline Barriers barriersIn(const World& world, Cell cell, Mover mover) {
    const Terrain& terrain = world.terrain();
    Barriers barriers{terrain.isWall(cell), hasSlidingWall(world, cell), terrain.has(cell, mover.blockedBy)};
    if (world.mayBlock(cell)) {
        const int door = world.entities().doorAt(cell);
        barriers.door = door != nothing && doorStops(world, door, mover);
        barriers.prop = world.propAt(cell) != nothing;
    }
    return barriers;
}

bool isFreeButForDoor(const World& world, Cell cell) {
    Barriers barriers = barriersBetween(world, cell, cell, Mover::player());
    barriers.door = false;
    return !barriers.any();
}

} // namespace

Barriers barriersBetween(const World& world, Cell from, Cell to, Mover mover) {
    Barriers barriers = barriersIn(world, to, mover);
    if (!world.isFlat() && to != noCell) {
        addEdgeBarriers(barriers, world, from != noCell ? from : to, to, mover);
    }
    return barriers;
}

bool canStep(const World& world, FixedVec2 from, FixedVec2 to, Mover mover) {
    const Terrain& terrain = world.terrain();
    const Cell origin = terrain.cellAt(from);
    for (int row = (to.y - bodyRadius).floor(); row <= (to.y + bodyRadius).floor(); ++row) {
        for (int column = (to.x - bodyRadius).floor(); column <= (to.x + bodyRadius).floor(); ++column) {
            const Cell cell = terrain.cell({column, row});
            Barriers barriers = barriersIn(world, cell, mover);
            if (barriers.prop) {
                // A prop does not fill its cell.
                const FixedVec2 apart = to - terrain.centre(cell);
                barriers.prop = std::max(abs(apart.x), abs(apart.y)) < propClearance;
            }
            if (barriers.any()) {
                return false;
            }
            // A body that overlaps an edge already may move along it, or away.
            if (!world.isFlat() && origin != noCell &&
                (cell == origin || overlapOf(terrain, to, cell) > overlapOf(terrain, from, cell)) &&
                isEdgeInTheWay(world, origin, cell, mover)) {
                return false;
            }
        }
    }
    return true;
}

FixedVec2 easedOffEdges(const World& world, FixedVec2 at, Mover mover) {
    constexpr Fixed pace = Fixed::from(0.04);
    const Terrain& terrain = world.terrain();
    const Cell origin = terrain.cellAt(at);
    for (int side = 0; side < sideCount && !world.isFlat() && origin != noCell; ++side) {
        const Cell next = terrain.beside(origin, side);
        const Fixed overlap = next != noCell ? overlapOf(terrain, at, next) : Fixed();
        if (overlap > Fixed() && edgeBetween(world, origin, next, mover).any()) {
            const Fixed by = std::min(overlap + Fixed::fromRaw(1), pace);
            const FixedVec2 eased = at - FixedVec2{by * sideSteps[side].x, by * sideSteps[side].y};
            at = canStep(world, at, eased, mover) ? eased : at;
        }
    }
    return at;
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

} // namespace diorama::grid
