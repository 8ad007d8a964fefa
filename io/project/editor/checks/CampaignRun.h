#pragma once

#include "engine/core/Progress.h"
#include "engine/play/Replay.h"
#include "io/project/editor/GameLevels.h"

namespace diorama {

/// The bot's way through a whole game, on which it carries what a player would.
struct CampaignRun {
    struct Settings {
        /// From 1, or 0 for the usual one.
        int difficulty = 0;
        /// A second bot joins where there is room.
        bool hasPartner = false;
        /// A level at whose door to stop. On the way to it, a level that the bot does not win is passed over.
        std::string until = {};
        /// Told of each level as it ends.
        std::function<void(const Replay&)> report = {};
    };

    /// `info` has at least one level. Fails only if one cannot be read, or if it is cancelled.
    static Result<CampaignRun> play(const GameInfo& info, const GameLevels& levels, Assets& assets,
                                    const Settings& settings, Progress& progress);

    Campaign campaign;
    /// Of each level with something to win, in the order of play.
    std::vector<Replay> replays = {};
    /// Why it stopped short of the ending; empty if it did not, or if the game has none.
    Message setback = {};
};

} // namespace diorama
