#pragma once

#include "engine/kinds/planet/Planet.h"
#include "engine/world/StateFields.h"

namespace diorama::planet {

/// A player's latest clicks, to take back and to make again. It is part of the toy's state.
class SculptHistory {
public:
    static constexpr std::size_t mostSteps = 200;

    /// Does nothing if the cell is as it was.
    void record(Cell cell, const Planet& before, const Planet& after);
    bool canUndo() const { return done_ > 0; }
    bool canRedo() const { return done_ < static_cast<int>(steps_.size()); }
    /// These two return the cell. One that the designer has changed since stays as the designer has it.
    Cell undo(Level& level);
    Cell redo(Level& level);
    void visitState(StateFields& fields, int cellCount);

private:
    /// A cell's three values, a byte each.
    struct Step {
        Cell cell = 0;
        int before = 0;
        int after = 0;
    };

    std::vector<Step> steps_;
    int done_ = 0;
};

} // namespace diorama::planet
