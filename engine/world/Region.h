#pragma once

#include "engine/world/Layer.h"

namespace diorama {

/// Consecutive cells. Regions are lists of these, so that a whole map is not a list of millions.
struct CellRun {
    Cell first = 0;
    int count = 1;

    bool operator==(const CellRun&) const = default;
};

/// A set of cells, as sorted runs that do not touch.
class Region {
public:
    Region() = default;
    /// In any order; they may overlap.
    explicit Region(std::vector<CellRun> runs);
    static Region of(std::span<const Cell> cells);
    /// Empty for `noCell`.
    static Region only(Cell cell) { return cell == noCell ? Region() : Region({{cell, 1}}); }

    const std::vector<CellRun>& runs() const { return runs_; }
    bool empty() const { return runs_.empty(); }
    std::size_t size() const;
    bool contains(Cell cell) const;
    Region united(const Region& other) const;
    Region intersected(const Region& other) const;
    Region without(const Region& other) const;

    template <class Visit>
    void forEach(Visit visit) const {
        for (const CellRun run : runs_) {
            for (Cell cell = run.first; cell < run.first + run.count; ++cell) {
                visit(cell);
            }
        }
    }

    bool operator==(const Region&) const = default;

private:
    std::vector<CellRun> runs_;
};

} // namespace diorama
