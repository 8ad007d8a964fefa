#pragma once

#include "engine/kinds/grid/editor/bot/Errand.h"

namespace diorama::grid {

/// Follows the solver where keys and links are all there is. Where rules matter, or that fails, as at a lift, it tries
/// errands on copies of the game, and plays those that win.
std::unique_ptr<Bot> createGridBot();

/// How a run of that bot ended.
struct BotTrial {
    /// Nothing if it won.
    std::optional<Setback> setback;
    /// It ran out of work before it ran out of things to try.
    bool isCutShort = false;
};

/// Lets it play a level with the enemies frozen, within a bound on its work.
BotTrial tryWithBot(const Level& level, Assets& assets, const Progress& progress);

} // namespace diorama::grid
