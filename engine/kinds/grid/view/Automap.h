#pragma once

#include "engine/kinds/grid/game/state/GameState.h"
#include "engine/kinds/grid/view/Canvas.h"

namespace diorama::grid {

/// The player's map of what they have seen.
class Automap {
public:
    /// Adds what is in view now.
    void survey(const GameState& game);
    void draw(Canvas& canvas, const GameState& game, int rows) const;
    bool hasSeen(Cell cell) const { return cell != noCell && cell < seen_.size() && seen_[cell] != 0; }

private:
    Layer seen_;
};

} // namespace diorama::grid
