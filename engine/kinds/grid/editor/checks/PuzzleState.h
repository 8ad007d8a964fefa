#pragma once

#include "engine/kinds/grid/game/state/World.h"

namespace diorama::grid {

/// One move of a player on the way through a level.
struct Step {
    enum class Act : std::uint8_t { Enter, Use, Destroy };

    Act act = Act::Enter;
    /// The cell that is entered, or the wall that is used.
    Cell cell = noCell;
    /// The neighbour to do it from, if that matters, and the side of that neighbour on which `cell` lies.
    Cell from = noCell;
    int side = 0;
    /// What is destroyed.
    int entity = nothing;

    bool operator==(const Step&) const = default;
};

/// A point in a level's puzzle: all that decides where a player can get to, with time and fighting left out.
struct PuzzleState {
    World world;
    Cell cell = noCell;
    int keys = 0;
    bool won = false;

    /// As play begins.
    static PuzzleState atStart(World world);
    void take(const Step& step);
};

/// The same for two worlds whose puzzles have got equally far, in whatever order.
std::uint64_t progressOf(const World& world, int keys);
/// Whether firing a source opens or reveals something.
bool isUseful(const World& world, int source);
/// Whether firing a source moves the player, a wall or a lift, and so may close a way for good.
bool isRisky(const World& world, int source);
bool isRiskyToEnter(const World& world, Cell cell);
/// Whether a wall can be pushed, or moved by a link.
bool mayMove(const World& world, Cell wall);

} // namespace diorama::grid
