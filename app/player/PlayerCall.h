#pragma once

#include "app/player/Shell.h"

namespace diorama {

/// The player's command line, which a web page gives after the # of its address.
struct PlayerCall {
    static constexpr std::string_view usage =
        "usage: diorama-player [ARCHIVE] [--level NAME] [--replay FILE] [--headless] [--screenshot OUT.png] [--log]";

    std::string archive;
    std::string level;
    std::string replay;
    std::string screenshot;
    bool headless = false;
    bool log = false;
    bool help = false;

    static Result<PlayerCall> parse(std::span<const std::string> arguments);
    /// Finds the level. `replayText` is the replay's file, if one is named; it is run once here to see that it fits.
    Result<Launch> launch(PackedGame& game, std::string_view replayText) const;
};

} // namespace diorama
