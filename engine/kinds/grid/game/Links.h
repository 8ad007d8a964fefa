#pragma once

#include "engine/kinds/grid/game/state/World.h"

/// What the links between entities do to a world.
namespace diorama::grid {

/// What a source's links did.
struct LinkResult {
    /// The targets that changed.
    std::vector<int> changed;
    /// Where the player is to go.
    int teleport = nothing;
};

/// The triggers and, for one who `walked`, the teleport that going into a cell sets off. `from` may be `noCell`.
std::vector<int> triggeredBy(const World& world, Cell from, Cell to, bool walked);
LinkResult fireLinks(World& world, int source);
/// What a link does to a target other than a teleport. False if that is nothing.
bool signalTarget(World& world, int target);
/// Starts a moving wall that has not gone off along its row or column, whichever leads nearer a place, and as far as
/// that lies. False if it cannot.
bool slideToward(World& world, int wall, glm::ivec2 place);

} // namespace diorama::grid
