#include "engine/edit/StampTool.h"

namespace diorama::tools {
namespace {

/// A ghost of more would make the pointer lag, and show nothing more.
constexpr std::size_t mostGhosts = 500;

class StampTool final : public Tool {
public:
    StampTool(const ToolContext& context, Message label, Stamp lay)
        : Tool(context), label_(std::move(label)), lay_(std::move(lay)) {}

    void press(const Pointer& pointer) override {
        if (!pointer.secondary) {
            begin(label_);
            move(pointer);
        }
    }

    void move(const Pointer& pointer) override {
        if (edit() != nullptr && pointer.hit.cell != noCell) {
            Selection made;
            edit()->replace([&](Level& changed) { made = lay_(changed, pointer.hit.cell).value_or(Selection()); });
            document_.select(std::move(made));
        }
    }

    Ghost ghost(const Pointer& pointer) const override {
        if (pointer.hit.cell == noCell || isDragging()) {
            return {};
        }
        if (ghostCell_ != pointer.hit.cell || ghostRevision_ != document_.revision()) {
            ghostRevision_ = document_.revision();
            ghostCell_ = pointer.hit.cell;
            Level trial = level();
            const Selection made = lay_(trial, ghostCell_).value_or(Selection());
            ghost_ = {made.cells};
            for (const EntityId id : made.entities) {
                if (const Entity* entity = trial.entities.find(id);
                    entity != nullptr && ghost_.entities.size() < mostGhosts) {
                    ghost_.entities.push_back(*entity);
                }
            }
            ghost_.level = std::make_shared<const Level>(std::move(trial));
        }
        return ghost_;
    }

private:
    Message label_;
    Stamp lay_;
    mutable Cell ghostCell_ = noCell;
    mutable std::uint64_t ghostRevision_ = 0;
    mutable Ghost ghost_;
};

} // namespace

ToolSpec stamp(const Message& label, Stamp lay, std::string carried) {
    return {"stamp",
            label,
            Message::tr("Click to lay it down, as often as you like. Escape ends."),
            {},
            {},
            [label, lay = std::move(lay)](const ToolContext& context) {
                return std::make_unique<StampTool>(context, label, lay);
            },
            ToolSpec::Uses::Nothing,
            ToolSpec::Role::Stamp,
            {},
            std::move(carried)};
}

} // namespace diorama::tools
