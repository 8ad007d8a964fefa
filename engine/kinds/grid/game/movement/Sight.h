#pragma once

#include "engine/kinds/grid/game/state/Heights.h"

namespace diorama::grid {

/// What can be seen, and what a shot can reach.

/// Noise goes where shots do, and light where sight does.
enum class Beam : std::uint8_t { Sight, Shot };

/// Over `eyeHeight`: what still shows of a body behind a ledge.
constexpr Fixed headHeight = Fixed::from(0.22);
constexpr Fixed steepestShot = Fixed::fromInt(4);

struct Line {
    FixedVec2 from;
    /// A unit vector.
    FixedVec2 along;
    /// It starts `eyeHeight` above this.
    Fixed level = {};
    Fixed slope = {};
};

/// Whether a wall or a shut door in a cell stops a beam.
bool isFilled(const World& world, Cell cell, Beam beam);
/// Whether floors, ceilings and thin walls leave no gap at all between two neighbours.
bool isSealed(const World& world, Cell from, Cell to, Beam beam);

Trace traceLine(const World& world, const Line& line, Fixed limit, Beam beam);
/// Level with the eye of one who stands there.
Trace traceSight(const World& world, FixedVec2 from, FixedVec2 along, Fixed limit);
/// Of a line from a place and a level to the middle of a body.
Fixed slopeTo(const World& world, FixedVec2 from, Fixed level, FixedVec2 body);
/// Whether such a line, or one to the body's head, is clear.
bool reaches(const World& world, FixedVec2 from, Fixed level, FixedVec2 body, Beam beam);

inline bool canSee(const World& world, FixedVec2 from, FixedVec2 to) {
    return reaches(world, from, floorUnder(world, from), to, Beam::Sight);
}

inline bool canShoot(const World& world, FixedVec2 from, FixedVec2 to) {
    return reaches(world, from, floorUnder(world, from), to, Beam::Shot);
}

} // namespace diorama::grid
