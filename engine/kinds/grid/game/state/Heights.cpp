#include "engine/kinds/grid/game/state/Heights.h"

namespace diorama::grid {
namespace {

Fixed travelOf(const World& world, int lift, Cell cell, int LiftMotion::* part) {
    const PlacedEntity& entity = world.entity(lift);
    return fromEighths(entity.travelAt(world.terrain().grid->place(cell), entity.motion.*part));
}

Fixed liftedBy(const World& world, Cell cell, int LiftMotion::* part) {
    const int lift = world.entities().liftAt(cell);
    return lift == nothing ? Fixed() : travelOf(world, lift, cell, part) * world.state(lift).open;
}

} // namespace

Fixed floorOf(const World& world, Cell cell) {
    return cell == noCell
               ? Fixed()
               : fromEighths(world.terrain().floorAt(cell)) + liftedBy(world, cell, &LiftMotion::floorTravel);
}

Fixed ceilingHeightOf(const World& world, Cell cell) {
    return cell == noCell
               ? fromEighths(wallHeight)
               : fromEighths(world.terrain().ceilingAt(cell)) + liftedBy(world, cell, &LiftMotion::ceilingTravel);
}

Fixed footingOf(const World& world, Cell cell) {
    constexpr Fixed waterDepth = Fixed::from(0.16);
    return floorOf(world, cell) - (world.terrain().has(cell, flag::water) ? waterDepth : Fixed());
}

Fixed wadingSpeed(const World& world, FixedVec2 at, Fixed speed) {
    return world.terrain().has(world.terrain().cellAt(at), flag::water) ? speed * 2 / 3 : speed;
}

bool areLevel(const World& world, FixedVec2 one, FixedVec2 other) {
    return abs(floorUnder(world, one) - floorUnder(world, other)) < fromEighths(leastHeadroom);
}

Fixed rangeBetween(const World& world, FixedVec2 from, FixedVec2 to) {
    return std::max(length(to - from), abs(floorUnder(world, from) - floorUnder(world, to)) * 2);
}

HeightRange heightRangeOf(const World& world, Cell cell, bool followsLifts) {
    const int lift = followsLifts ? world.entities().liftAt(cell) : nothing;
    if (lift == nothing || (world.entity(lift).remote && !world.state(lift).spent)) {
        const Fixed floor = floorOf(world, cell);
        return {floor, floor, ceilingOf(world, cell)};
    }
    const Terrain& terrain = world.terrain();
    const Fixed floor = fromEighths(terrain.floorAt(cell));
    const Fixed lifted = floor + travelOf(world, lift, cell, &LiftMotion::floorTravel);
    const Fixed gained = std::max(Fixed(), travelOf(world, lift, cell, &LiftMotion::ceilingTravel));
    return {std::min(floor, lifted), std::max(floor, lifted),
            terrain.isRoofed(cell) ? fromEighths(terrain.ceilingAt(cell)) + gained : openSky};
}

} // namespace diorama::grid
