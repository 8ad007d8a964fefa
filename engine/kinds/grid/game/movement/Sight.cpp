#include "engine/kinds/grid/game/movement/Sight.h"

#include "engine/kinds/grid/game/movement/Passage.h"

namespace diorama::grid {
namespace {

/// The air of one cell that a line is in.
struct Air {
    Fixed floor;
    Fixed ceiling = openSky;
    /// It lies on top of a wall or a roof.
    bool isAloft = false;
};

bool stopsBeam(Transparency transparency, Beam beam) {
    return transparency == Transparency::Solid || (transparency == Transparency::Glass && beam == Beam::Shot);
}

/// The top of a thin wall between two neighbours that stops a beam, if there is one.
std::optional<Fixed> thinWallTop(const World& world, Cell from, Cell to, Beam beam) {
    const Terrain& terrain = world.terrain();
    const auto standsIn = [&](Cell cell, Cell other) {
        return terrain.hasThinWall(cell, terrain.sideToward(cell, other)) &&
               stopsBeam(terrain.transparencyOf(cell), beam);
    };
    if (!standsIn(from, to) && !standsIn(to, from)) {
        return std::nullopt;
    }
    return std::max(floorOf(world, from), floorOf(world, to)) + fromEighths(wallHeight);
}

/// Nothing if a line that comes from `before` at this height meets something solid.
std::optional<Air> airEntered(const World& world, Cell cell, Fixed height, const Air& before, Beam beam) {
    const Terrain& terrain = world.terrain();
    const bool isBuilt = terrain.isSolidWall(cell) || terrain.isRoofed(cell);
    const bool isFull = isFilled(world, cell, beam);
    if (before.ceiling == openSky && (isBuilt || isFull) && height > fromEighths(terrain.ceilingAt(cell))) {
        const Fixed top = fromEighths(isBuilt ? terrain.topOf(cell) : terrain.ceilingAt(cell));
        if (height > top) {
            return Air{top, openSky, isBuilt};
        }
    }
    const Air air{floorOf(world, cell), ceilingOf(world, cell)};
    const bool isInside = height >= air.floor && height <= air.ceiling;
    return isInside && !isFull && !(before.isAloft && isBuilt) ? std::optional(air) : std::nullopt;
}

} // namespace

bool isFilled(const World& world, Cell cell, Beam beam) {
    if (world.terrain().isWall(cell)) {
        return stopsBeam(world.terrain().transparencyOf(cell), beam);
    }
    const int door = shutDoorAt(world, cell);
    return (door != nothing && stopsBeam(world.entity(door).transparency, beam)) || hasSlidingWall(world, cell);
}

bool isSealed(const World& world, Cell from, Cell to, Beam beam) {
    if (world.isFlat()) {
        return false;
    }
    const Fixed sill = thinWallTop(world, from, to, beam).value_or(std::max(floorOf(world, from), floorOf(world, to)));
    return sill >= std::min(ceilingOf(world, from), ceilingOf(world, to));
}

Trace traceLine(const World& world, const Line& line, Fixed limit, Beam beam) {
    const Terrain& terrain = world.terrain();
    Cell cell = terrain.cellAt(line.from);
    if (world.isFlat() || cell == noCell) {
        return terrain.trace(line.from, line.along, limit,
                             [&](const Trace& entry) { return isFilled(world, entry.cell, beam); });
    }
    const Fixed start = line.level + eyeHeight;
    Air air = airEntered(world, cell, start, {}, beam).value_or(Air{floorOf(world, cell), ceilingOf(world, cell)});
    const auto isInAir = [&](Fixed height) { return height >= air.floor && height <= air.ceiling; };
    const Trace end = terrain.trace(line.from, line.along, limit, [&](const Trace& entry) {
        const Fixed height = start + line.slope * entry.distance;
        const std::optional<Fixed> fence = thinWallTop(world, cell, entry.cell, beam);
        const std::optional<Air> next = isInAir(height) && !(fence && height <= *fence)
                                            ? airEntered(world, entry.cell, height, air, beam)
                                            : std::nullopt;
        if (next) {
            air = *next;
            cell = entry.cell;
        }
        return !next;
    });
    const Fixed height = start + line.slope * end.distance;
    if (isInAir(height)) {
        return end;
    }
    const Fixed distance = ((height < air.floor ? air.floor : air.ceiling) - start) / line.slope;
    return {true, cell, flatSide, std::clamp(distance, Fixed(), end.distance)};
}

Trace traceSight(const World& world, FixedVec2 from, FixedVec2 along, Fixed limit) {
    return traceLine(world, {from, along, floorUnder(world, from)}, limit, Beam::Sight);
}

Fixed slopeTo(const World& world, FixedVec2 from, Fixed level, FixedVec2 body) {
    return std::clamp((floorUnder(world, body) - level) / length(body - from), -steepestShot, steepestShot);
}

bool reaches(const World& world, FixedVec2 from, Fixed level, FixedVec2 body, Beam beam) {
    const Fixed distance = length(body - from);
    const FixedVec2 along = unit(body - from);
    const Fixed rise = floorUnder(world, body) - level;
    const auto isClear = [&](Fixed above) {
        return !traceLine(world, {from, along, level, (rise + above) / distance}, distance, beam).stopped;
    };
    return isClear({}) || (!world.isFlat() && isClear(headHeight));
}

} // namespace diorama::grid
