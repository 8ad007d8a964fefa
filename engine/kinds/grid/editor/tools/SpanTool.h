#pragma once

#include "engine/edit/Tool.h"

namespace diorama::grid {

/// Redoes its whole change each time that a drag comes to another cell.
class SpanTool : public Tool {
public:
    SpanTool(const ToolContext& context, Message label) : Tool(context), label_(std::move(label)) {}

    void press(const Pointer& pointer) override {
        pressed_ = pointer;
        first_ = noCell;
        last_ = noCell;
        begin(label_);
        move(pointer);
    }

    void move(const Pointer& pointer) override {
        const Cell cell = pointer.hit.openCell();
        if (edit() != nullptr && cell != noCell && cell != last_) {
            if (first_ == noCell) {
                first_ = cell;
            }
            last_ = cell;
            edit()->replace([&](Level& changed) { apply(changed); });
        }
    }

    Ghost ghost(const Pointer& pointer) const override { return {Region::only(pointer.hit.openCell())}; }

protected:
    virtual void apply(Level& changed) const = 0;

    /// With an arrow along the drag.
    Ghost directedGhost(const Pointer& pointer) const {
        Ghost ghost = SpanTool::ghost(pointer);
        if (isDragging() && first_ != noCell) {
            ghost.segments.push_back(
                {level().surface->centre(first_), level().surface->centre(last_), Colour::rgb(0xFFFFFF), true});
        }
        return ghost;
    }

    /// Those of them that are selected, if any cell is.
    Region withinSelection(const Region& cells) const {
        const Region& selected = document_.selection().cells;
        return selected.empty() ? cells : cells.intersected(selected);
    }

    Pointer pressed_;
    Cell first_ = noCell;
    Cell last_ = noCell;

private:
    Message label_;
};

template <class ToolType>
std::unique_ptr<Tool> createTool(const ToolContext& context) {
    return std::make_unique<ToolType>(context);
}

} // namespace diorama::grid
