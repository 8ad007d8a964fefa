#pragma once

#include "engine/core/Progress.h"
#include "engine/play/Replay.h"
#include "engine/play/editor/HeatMap.h"

namespace diorama {

/// Only the replays' trails count, so none is played again. `path` is the level's, from its project. A replay is the
/// level's if it has that path, or the level's hash.
Result<HeatMap> makeHeatMap(std::span<const Replay> replays, const Level& level, const std::string& path,
                            bool takesOutdated, Progress& progress);

} // namespace diorama
