#pragma once

#include "engine/core/Progress.h"
#include "engine/play/Replay.h"
#include "io/files/Files.h"

namespace diorama {

/// The replays in some folders, and in the folders below them.
struct ReplayFolder {
    /// Without their inputs, which are most of their size.
    std::vector<Replay> replays;
    /// For each file that is named as a replay and cannot be read.
    std::vector<Error> faults;
};

Result<ReplayFolder> readReplayFolders(const std::vector<Path>& folders, Progress& progress);
/// Whether it is a folder with replays, and no project. A vast one is not searched to its end.
bool isReplayFolder(const Path& path);

} // namespace diorama
