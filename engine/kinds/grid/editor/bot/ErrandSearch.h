#pragma once

#include "engine/kinds/grid/editor/bot/Errand.h"

namespace diorama::grid {

/// Inputs that have been tried on a copy of a game.
struct TriedRun {
    std::vector<Input> inputs;
    /// Unless they win. They then go as far as any did, to the end of a lost fight if there was one.
    std::optional<Setback> setback;
    /// The search ran out of work before it ran out of things to try.
    bool isCutShort = false;
    /// Something happens for good on the way, such as a key being taken.
    bool passesMilestone = false;
};

/// Tries errands on copies of the real game until some order of them wins, so it needs to know no rule's meaning. It
/// goes on first from the states that show something new: a counter's value, an open door, a thing within reach.
TriedRun searchErrands(const GridGame& game, Budget& budget);

} // namespace diorama::grid
