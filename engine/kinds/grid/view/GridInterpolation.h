#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

#include <optional>

namespace diorama::grid {

/// Remembers a game's last two ticks, so that a fast screen can show it between them.
class GridInterpolation {
public:
    /// After each tick.
    void record(const GameState& game, Cheats cheats);
    /// The game with all that moves set `blend` of the way from its last tick but one to its last. Empty if the game
    /// is to be shown as it is: at a blend of 1, after its end, and across a rewind, an edit or a load.
    std::optional<GameState> between(const GameState& game, float blend) const;

private:
    std::optional<GameState> previous_;
    std::optional<GameState> latest_;
    bool missilesMoved_ = false;
};

} // namespace diorama::grid
