#include "engine/input/PlayerInput.h"

namespace diorama {

void PlayerInput::configure(const Bindings& bindings, float mouseFactor) {
    bindings_ = bindings;
    mouseFactor_ = mouseFactor;
}

void PlayerInput::noteDevice(const DeviceEvent& event) {
    using Type = DeviceEvent::Type;
    const bool isKey = event.type == Type::KeyDown && event.code != static_cast<int>(Key::None);
    if (event.type == Type::TouchDown) {
        usesTouch_ = true;
    } else if (isKey || event.type == Type::ButtonDown) {
        usesTouch_ = false;
    }
}

void PlayerInput::handle(const DeviceEvent& event) {
    if (!answers_.handle(event, bindings_, !isPointerHeld_)) {
        gather(event);
    }
}

void PlayerInput::gather(const DeviceEvent& event) {
    using Type = DeviceEvent::Type;
    const auto code = static_cast<std::size_t>(event.code);
    if ((event.type == Type::KeyDown || event.type == Type::KeyUp) && code < keys_.size()) {
        keys_[code] = event.type == Type::KeyDown && event.code != static_cast<int>(Key::None);
    } else if ((event.type == Type::ButtonDown || event.type == Type::ButtonUp) && code < buttons_.size()) {
        buttons_[code] = event.type == Type::ButtonDown;
    } else if (event.type == Type::PointerMove) {
        gathered_.pointer = event.at;
    } else if (event.type == Type::PointerLeave) {
        gathered_.pointer.reset();
    } else if (event.type == Type::Motion) {
        gathered_.motion += event.at * mouseFactor_;
    } else if (event.type == Type::Wheel) {
        gathered_.wheel += event.at.y;
    } else if (event.type == Type::FocusLost) {
        release();
    }
    if (event.type == Type::KeyDown || event.type == Type::ButtonDown) {
        gathered_.held.bits |= heldActions().bits;
    }
}

bool PlayerInput::handle(const DeviceEvent& event, const Frame& frame) {
    if (answers_.handle(event, bindings_, !isPointerHeld_)) {
        return false;
    }
    gather(event);
    return touch_.handle(event, frame);
}

void PlayerInput::setGamepad(const Gamepad& pad) {
    ignoredButtons_ |= answers_.handle(Gamepad{static_cast<std::uint16_t>(pad.buttons & ~pad_.buttons)});
    pad_ = pad;
    ignoredButtons_ &= pad.buttons;
}

Actions PlayerInput::heldActions() const {
    Actions actions;
    actions.set(Action::Fire, buttons_[DeviceEvent::Left]);
    actions.set(Action::Secondary, buttons_[DeviceEvent::Right]);
    for (std::size_t action = 0; action < bindings_.keys.size(); ++action) {
        for (const Key key : bindings_.keys[action]) {
            if (keys_[static_cast<std::size_t>(key)]) {
                actions.set(static_cast<Action>(action));
            }
        }
    }
    return actions;
}

Controls PlayerInput::take(const Frame& frame, bool mouseLooks) {
    Controls controls = gathered_;
    forgetGathered();

    controls.held.bits |= heldActions().bits;
    controls.middleButton = buttons_[DeviceEvent::Middle];
    if (isPointerHeld_) {
        controls.pointer.reset();
    } else if (mouseLooks) {
        controls.motion = {};
    }
    if (usesTouch_) {
        touch_.addTo(controls, frame, mouseFactor_);
    }
    Gamepad pad = pad_;
    pad.buttons &= static_cast<std::uint16_t>(~ignoredButtons_);
    pad.addTo(controls);
    return controls;
}

void PlayerInput::release() {
    keys_.reset();
    buttons_.reset();
    touch_.release();
    forgetGathered();
}

void PlayerInput::forgetGathered() {
    const std::optional<glm::vec2> pointer = gathered_.pointer;
    gathered_ = {};
    gathered_.pointer = pointer;
}

} // namespace diorama
