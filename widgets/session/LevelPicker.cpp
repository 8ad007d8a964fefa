#include "widgets/session/LevelPicker.h"

namespace diorama {
namespace {

constexpr std::string_view toolId = "target";

/// Reports each click, and marks what it would hit.
class ClickTool final : public Tool {
public:
    using Click = std::function<void(const Pointer&)>;

    ClickTool(const ToolContext& context, Click clicked) : Tool(context), clicked_(std::move(clicked)) {}

    void press(const Pointer& pointer) override { pressed_ = pointer; }
    void release(const Pointer& /*pointer*/) override { clicked_(pressed_); }

    Ghost ghost(const Pointer& pointer) const override {
        const Entity* entity = level().entities.find(pointer.hit.entity);
        return {Region::only(entity != nullptr ? level().surface->cellAt(entity->position) : noCell)};
    }

private:
    Click clicked_;
    Pointer pressed_;
};

ToolSpec clickTool(const ClickTool::Click& clicked) {
    return {std::string(toolId),
            Message::tr("Pick in the level"),
            Message::tr("Click the entity that the rule is to name. Escape cancels."),
            {},
            {},
            [=](const ToolContext& context) { return std::make_unique<ClickTool>(context, clicked); },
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
    finish();
    earlier_ = current_->toolbox().toolSpec();
    current_->toolbox().chooseTool(clickTool(clicked));
}

void LevelPicker::finish() {
    std::optional<ToolSpec> earlier;
    earlier.swap(earlier_);
    if (earlier && current_->toolbox().toolSpec().id == toolId) {
        current_->toolbox().chooseTool(std::move(*earlier));
    }
}

} // namespace diorama
