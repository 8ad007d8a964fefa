#include "engine/world/Region.h"

#include <algorithm>
#include <limits>

namespace diorama {
namespace {

Cell endOf(CellRun run) {
    return run.first + run.count;
}

} // namespace

Region::Region(std::vector<CellRun> runs) {
    std::sort(runs.begin(), runs.end(), [](CellRun a, CellRun b) { return a.first < b.first; });
    for (const CellRun run : runs) {
        if (!runs_.empty() && run.first <= endOf(runs_.back())) {
            runs_.back().count = std::max(runs_.back().count, endOf(run) - runs_.back().first);
        } else if (run.count > 0) {
            runs_.push_back(run);
        }
    }
}

Region Region::of(std::span<const Cell> cells) {
    std::vector<CellRun> runs;
    runs.reserve(cells.size());
    for (const Cell cell : cells) {
        runs.push_back({cell, 1});
    }
    return Region(std::move(runs));
}

std::size_t Region::size() const {
    std::size_t total = 0;
    for (const CellRun run : runs_) {
        total += run.count;
    }
    return total;
}

bool Region::contains(Cell cell) const {
    const auto run = std::partition_point(runs_.begin(), runs_.end(), [&](CellRun r) { return endOf(r) <= cell; });
    return run != runs_.end() && run->first <= cell;
}

Region Region::united(const Region& other) const {
    std::vector<CellRun> both = runs_;
    both.insert(both.end(), other.runs_.begin(), other.runs_.end());
    return Region(std::move(both));
}

Region Region::intersected(const Region& other) const {
    Region common;
    auto theirs = other.runs_.begin();
    for (auto mine = runs_.begin(); mine != runs_.end() && theirs != other.runs_.end();) {
        const Cell first = std::max(mine->first, theirs->first);
        const Cell end = std::min(endOf(*mine), endOf(*theirs));
        if (first < end) {
            common.runs_.push_back({first, end - first});
        }
        ++(endOf(*mine) == end ? mine : theirs);
    }
    return common;
}

Region Region::without(const Region& other) const {
    std::vector<CellRun> gaps;
    Cell next = 0;
    for (const CellRun run : other.runs_) {
        gaps.push_back({next, run.first - next});
        next = std::max(next, endOf(run)); // A region that was shifted can end before cell 0.
    }
    gaps.push_back({next, std::numeric_limits<Cell>::max() - next});
    return intersected(Region(std::move(gaps)));
}

} // namespace diorama
