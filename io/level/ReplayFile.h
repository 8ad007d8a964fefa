#pragma once

#include "engine/play/Replay.h"
#include "io/files/Files.h"

namespace diorama {

constexpr std::string_view replayEnding = ".replay.json";

/// As replays and saved games hold it.
StartConditions readStart(const Value& saved);
Properties writeStart(const StartConditions& start);

Result<Replay> readReplay(std::string_view text);
std::string writeReplay(const Replay& replay);
Result<Replay> loadReplay(const Path& path);

/// The replays of a whole game, in the order of play. A file of any other sort gives none.
Result<std::vector<Replay>> readWalkthrough(std::string_view text);
std::string writeWalkthrough(const std::vector<Replay>& replays);

/// Says in a replay which level, at which path from the project, and which rules it belongs to.
Replay signedFor(Replay replay, const Level& level, std::string path);
/// Why the replay's inputs would not repeat its run in this level, if so. Its trail can still be shown.
Result<> checkReplayFits(const Replay& replay, const Level& level);
/// Checks that the replay fits, and runs it.
Result<RunResult> runReplay(const Replay& replay, const Level& level, Assets& assets);

} // namespace diorama
