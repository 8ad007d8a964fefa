#include "engine/input/Gamepad.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace diorama {
namespace {

using Button = Gamepad::Button;

constexpr std::pair<Button, Action> buttonActions[] = {
    {Button::South, Action::Use},
    {Button::East, Action::Secondary},
    {Button::West, Action::Fire},
    {Button::North, Action::Map},
    {Button::LeftShoulder, Action::PreviousItem},
    {Button::RightShoulder, Action::NextItem},
    {Button::LeftTrigger, Action::Run},
    {Button::RightTrigger, Action::Fire},
    {Button::Select, Action::Map},
    {Button::LeftStick, Action::Run},
    {Button::Up, Action::Forward},
    {Button::Down, Action::Back},
    {Button::Left, Action::TurnLeft},
    {Button::Right, Action::TurnRight},
    {Button::North, Action::Undo},
    {Button::LeftTrigger, Action::Redo},
    {Button::Select, Action::Picture},
};

/// A worn stick rests off centre. The rest of its travel is stretched, so that slow movement is still possible.
glm::vec2 pastDeadZone(glm::vec2 stick) {
    constexpr float deadZone = 0.2F;
    const float tilt = glm::length(stick);
    return tilt <= deadZone ? glm::vec2(0) : stick / tilt * std::min((tilt - deadZone) / (1 - deadZone), 1.0F);
}

} // namespace

Gamepad merged(const Gamepads& pads) {
    return {static_cast<std::uint16_t>(pads[0].buttons | pads[1].buttons), pads[0].leftStick + pads[1].leftStick,
            pads[0].rightStick + pads[1].rightStick};
}

bool Gamepad::isInUse() const {
    return buttons != 0 || pastDeadZone(leftStick) != glm::vec2(0) || pastDeadZone(rightStick) != glm::vec2(0);
}

void Gamepad::addTo(Controls& controls) const {
    for (const auto& [button, action] : buttonActions) {
        if (has(button)) {
            controls.held.set(action);
        }
    }
    controls.moveStick = glm::clamp(controls.moveStick + pastDeadZone(leftStick), -1.0F, 1.0F);
    controls.lookStick = glm::clamp(controls.lookStick + pastDeadZone(rightStick), -1.0F, 1.0F);
}

} // namespace diorama
