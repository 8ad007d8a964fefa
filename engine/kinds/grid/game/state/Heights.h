#pragma once

#include "engine/kinds/grid/game/state/World.h"

namespace diorama::grid {

/// Floors and ceilings as lifts have left them, in walls. A body stands on the floor under its middle.

/// In place of the ceiling of a cell that has none.
constexpr Fixed openSky = Fixed::fromInt(1000);
/// Over the floor: where bodies see and shoot from, and are aimed at.
constexpr Fixed eyeHeight = Fixed::from(0.5);

/// A cell off the map has its floor at 0.
Fixed floorOf(const World& world, Cell cell);
/// Under the sky, this is how high the cell's door or bars would stand.
Fixed ceilingHeightOf(const World& world, Cell cell);
inline Fixed ceilingOf(const World& world, Cell cell) {
    return cell != noCell && world.terrain().isRoofed(cell) ? ceilingHeightOf(world, cell) : openSky;
}
inline Fixed floorUnder(const World& world, FixedVec2 at) {
    return world.isFlat() ? Fixed() : floorOf(world, world.terrain().cellAt(at));
}
inline glm::vec3 onFloor(const World& world, FixedVec2 at) {
    return {at.x.toFloat(), floorUnder(world, at).toFloat(), at.y.toFloat()};
}
/// Where feet are seen to stand, which in water is under its surface.
Fixed footingOf(const World& world, Cell cell);
Fixed wadingSpeed(const World& world, FixedVec2 at, Fixed speed);
/// Whether two bodies stand nearly enough at one height to touch.
bool areLevel(const World& world, FixedVec2 one, FixedVec2 other);
/// How far an attack must reach from one body to another. A ledge counts double, so nothing bites over one.
Fixed rangeBetween(const World& world, FixedVec2 from, FixedVec2 to);

struct HeightRange {
    Fixed lowFloor;
    Fixed highFloor;
    Fixed ceiling;
};

/// A cell's heights as they are; or with `followsLifts`, the bounds of all that they could be by a lift that the player
/// can work, or that a link or a rule has moved.
HeightRange heightRangeOf(const World& world, Cell cell, bool followsLifts);

} // namespace diorama::grid
