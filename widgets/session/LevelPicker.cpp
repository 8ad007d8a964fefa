#include "widgets/session/LevelPicker.h"

namespace diorama {
namespace {

constexpr std::string_view toolId = "target";

/// Reports each click, and marks what it would hit.
class ClickTool final : public Tool {
public:
    using Click = std::function<void(const Pointer&)>;

    ClickTool(const ToolContext& context, bool wantsEntity, Click clicked)
        : Tool(context), wantsEntity_(wantsEntity), clicked_(std::move(clicked)) {}

    void press(const Pointer& pointer) override { pressed_ = pointer; }
    void release(const Pointer& /*pointer*/) override { clicked_(pressed_); }

    Ghost ghost(const Pointer& pointer) const override {
        const Entity* entity = level().entities.find(pointer.hit.entity);
        const Cell entitysCell = entity != nullptr ? level().surface->cellAt(entity->position) : noCell;
        const Cell cell = wantsEntity_ ? entitysCell : pointer.hit.openCell();
        return {Region::only(cell)};
    }

private:
    bool wantsEntity_;
    Click clicked_;
    Pointer pressed_;
};

ToolSpec clickTool(Message label, Message hint, bool wantsEntity, const ClickTool::Click& clicked) {
    return {std::string(toolId),
            std::move(label),
            std::move(hint),
            {},
            {},
            [=](const ToolContext& context) { return std::make_unique<ClickTool>(context, wantsEntity, clicked); },
            ToolSpec::Uses::Nothing,
            ToolSpec::Role::Stamp};
}

} // namespace

LevelPicker::LevelPicker(CurrentSession& current) : current_(current) {
    connect(&current, &CurrentSession::leaving, this, &LevelPicker::finish);
}

void LevelPicker::pickEntity(const std::function<void(EntityId)>& picked) {
    const auto clicked = [this, picked](const Pointer& pointer) {
        // Later, since it ends the tool that is calling.
        QTimer::singleShot(0, this, [this, picked, pointer] {
            const bool hasHit = current_ && current_->level().entities.find(pointer.hit.entity) != nullptr;
            if (!earlier_ || (!hasHit && !pointer.secondary)) {
                return;
            }
            finish();
            if (!pointer.secondary) {
                picked(pointer.hit.entity);
            }
        });
    };
    begin(clickTool(Message::tr("Pick in the level"),
                    Message::tr("Click the entity that the rule is to name. Escape cancels."), true, clicked));
}

void LevelPicker::pickCells(const Message& label, const std::function<void(Cell)>& clicked) {
    const auto take = [this, clicked](const Pointer& pointer) {
        if (pointer.secondary) {
            QTimer::singleShot(0, this, &LevelPicker::finish);
        } else if (pointer.hit.openCell() != noCell) {
            clicked(pointer.hit.openCell());
        }
    };
    begin(clickTool(label, Message::tr("Click each point in turn. The right button or Escape ends the path."), false,
                    take));
}

void LevelPicker::begin(ToolSpec spec) {
    finish();
    earlier_ = current_->toolbox().toolSpec();
    current_->toolbox().chooseTool(std::move(spec));
}

void LevelPicker::finish() {
    std::optional<ToolSpec> earlier;
    earlier.swap(earlier_);
    if (earlier && current_->toolbox().toolSpec().id == toolId) {
        current_->toolbox().chooseTool(std::move(*earlier));
    }
}

} // namespace diorama
