#pragma once

#include "engine/edit/Painter.h"

/// The tools of every kind that select, move and place things.
namespace diorama::tools {

/// Click an entity or drag a box to select; Shift adds and Ctrl takes away. Dragging the selection moves it by whole
/// cells, or freely with Alt.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer) const override;

protected:
    /// Whether a box selects cells as well as entities. Then `shifted` should move them too.
    virtual bool selectsCells() const { return false; }
    /// Moves what is selected, and returns the selection where it then is. This one moves the entities.
    virtual Selection shifted(Level& level, const Selection& selection, glm::dvec3 offset) const;

private:
    void dragBox(const Pointer& pointer);
    void dragSelection(const Pointer& pointer);

    Pointer pressed_;
    Selection before_;
    bool moving_ = false;
    Region box_;
};

/// `ToolType` is `SelectTool`, or a kind's own subclass.
template <class ToolType = SelectTool>
ToolSpec select() {
    return {
        "select",
        Message::tr("Select"),
        Message::tr(
            "Click or drag to select. Shift adds, Ctrl takes away. Drag the selection to move it, with Alt freely."),
        "R",
        {},
        [](const ToolContext& context) { return std::make_unique<ToolType>(context); },
        ToolSpec::Uses::Nothing,
        ToolSpec::Role::Select};
}

/// Selects what a fill would reach, with the entities on it.
ToolSpec wand(const std::shared_ptr<const Painter>& painter);

/// A kind's last word on an entity that is about to be placed, such as its height above the ground.
using Placement = std::function<void(const Level& level, Entity& entity, Assets& assets)>;
/// Places the brush's entity. Dragging turns it, if it has an "angle" from +X toward +Z; the right button removes one.
ToolSpec place(Placement adjust = {});

} // namespace diorama::tools
