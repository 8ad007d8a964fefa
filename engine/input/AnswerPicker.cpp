#include "engine/input/AnswerPicker.h"

#include <glm/common.hpp>

namespace diorama {

void AnswerPicker::offer(std::vector<Area> answers) {
    if (answers.size() != answers_.size()) {
        highlighted_ = 0;
        picked_ = 0;
        wheel_ = 0;
    }
    answers_ = std::move(answers);
}

void AnswerPicker::moveHighlight(int steps) {
    highlighted_ = ((highlighted_ + steps) % count() + count()) % count();
}

bool AnswerPicker::pointAt(glm::vec2 point) {
    for (int index = 0; index < count(); ++index) {
        if (glm::clamp(point, answers_[index].low, answers_[index].high) == point) {
            highlighted_ = index;
            return true;
        }
    }
    return false;
}

bool AnswerPicker::handleKey(Key key, const Bindings& bindings) {
    if (key == Key::Up || key == Key::Down) {
        moveHighlight(key == Key::Up ? -1 : 1);
        return true;
    }
    const Action action = bindings.actionOf(key).value_or(Action::Count);
    const int index = static_cast<int>(action) - static_cast<int>(Action::Item1);
    if (index >= 0 && index < count() && action <= Action::Item6) {
        highlighted_ = index;
    } else if (action != Action::Use) {
        return false;
    }
    picked_ = highlighted_ + 1;
    return true;
}

bool AnswerPicker::handle(const DeviceEvent& event, const Bindings& bindings, bool isPointerFree) {
    using Type = DeviceEvent::Type;
    if (answers_.empty()) {
        return false;
    }
    if (event.type == Type::KeyDown && event.code != static_cast<int>(Key::None)) {
        return handleKey(static_cast<Key>(event.code), bindings);
    }
    if (event.type == Type::Wheel) {
        wheel_ += event.at.y;
        const int notches = static_cast<int>(wheel_);
        wheel_ -= static_cast<float>(notches);
        moveHighlight(-notches);
        return true;
    }
    if (event.type == Type::PointerMove && isPointerFree) {
        pointAt(event.at);
    }
    const bool isClick = event.type == Type::ButtonDown && event.code == DeviceEvent::Left && isPointerFree;
    if ((isClick || event.type == Type::TouchDown) && pointAt(event.at)) {
        picked_ = highlighted_ + 1;
        return true;
    }
    return false;
}

std::uint16_t AnswerPicker::handle(const Gamepad& pressed) {
    using Button = Gamepad::Button;
    Gamepad taken;
    for (const Button button : {Button::Up, Button::Down, Button::South}) {
        if (answers_.empty() || !pressed.has(button)) {
            continue;
        }
        taken.press(button);
        if (button == Button::South) {
            picked_ = highlighted_ + 1;
        } else {
            moveHighlight(button == Button::Up ? -1 : 1);
        }
    }
    return taken.buttons;
}

int AnswerPicker::take() {
    const int picked = picked_;
    if (picked != 0) {
        offer({});
    }
    return picked;
}

} // namespace diorama
