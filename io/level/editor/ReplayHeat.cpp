#include "io/level/editor/ReplayHeat.h"

#include "io/level/LevelFile.h"

#include <algorithm>

namespace diorama {
namespace {

/// In cells. Four points are kept a second, so a longer stride was a teleport or a new life.
constexpr float longestStride = 2.5F;

/// Each once. A tank drives along the lines between cells, and so is in those on both sides.
std::vector<Cell> cellsAlong(const std::vector<glm::vec3>& path, const Surface& surface) {
    const float side = glm::distance(surface.outline(0)[0], surface.outline(0)[1]);
    const float reach = 0.15F * side;
    std::vector<Cell> cells;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const glm::vec3 from = path[index > 0 ? index - 1 : 0];
        const float stride = glm::length((path[index] - from) * glm::vec3(1, 0, 1)) / side;
        const int steps = stride < longestStride ? 1 + static_cast<int>(3 * stride) : 1;
        for (int step = 1; step <= steps; ++step) {
            const glm::vec3 at = glm::mix(from, path[index], static_cast<float>(step) / static_cast<float>(steps));
            for (const float x : {-reach, reach}) {
                for (const float z : {-reach, reach}) {
                    cells.push_back(surface.cellAt(at + glm::vec3(x, 0, z)));
                }
            }
        }
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

/// Without what lies off the level, as it may once that has been made smaller.
HeatMap::Tally tallyOf(std::map<Cell, int> counts) {
    counts.erase(noCell);
    return {counts.begin(), counts.end()};
}

} // namespace

Result<HeatMap> makeHeatMap(std::span<const Replay> replays, const Level& level, const std::string& path,
                            bool takesOutdated, Progress& progress) {
    const std::array hashes{hashLevel(level), hashLevelAsFirstRelease(level)};
    const Surface& surface = *level.surface;
    HeatMap map;
    map.surface = level.surface;
    std::map<Cell, int> visits;
    std::map<Cell, int> deaths;
    std::map<Cell, int> quits;
    for (const Replay& replay : replays) {
        DIORAMA_CHECK(
            progress.reach(static_cast<double>(&replay - replays.data()) / static_cast<double>(replays.size())));
        const bool fits = std::ranges::count(hashes, replay.levelHash) > 0;
        if (!fits && replay.level != path) {
            ++map.strangers[replay.level];
            continue;
        }
        map.outdated += fits ? 0 : 1;
        if (!fits && !takesOutdated) {
            continue;
        }
        for (const Cell cell : cellsAlong(replay.trail.path, surface)) {
            ++visits[cell];
        }
        for (const glm::vec3 place : replay.trail.deaths) {
            ++deaths[surface.cellAt(place)];
            ++map.deathCount;
        }
        if (replay.result.outcome != Outcome::Unfinished) {
            ++(replay.result.outcome == Outcome::Won ? map.won : map.lost);
        } else {
            ++map.unfinished;
            ++quits[replay.trail.path.empty() ? noCell : surface.cellAt(replay.trail.path.back())];
        }
    }
    map.visits = tallyOf(std::move(visits));
    map.deaths = tallyOf(std::move(deaths));
    map.quits = tallyOf(std::move(quits));
    for (const auto& [cell, count] : map.visits) {
        map.mostVisits = std::max(map.mostVisits, count);
    }
    return map;
}

} // namespace diorama
