#include "engine/input/PlayerInput.h"

namespace diorama {

void PlayerInput::configure(const Bindings& bindings, const Bindings& secondBindings, float mouseFactor) {
    bindings_ = bindings;
    secondBindings_ = secondBindings;
    mouseFactor_ = mouseFactor;
}

void PlayerInput::setPlayers(int joined, int most) {
    hasRoomForTwo_ = most > 1;
    hasSecond_ = joined > 1;
}

void PlayerInput::noteDevice(const DeviceEvent& event) {
    using Type = DeviceEvent::Type;
    const bool isKey = event.type == Type::KeyDown && event.code != static_cast<int>(Key::None);
    if (event.type == Type::TouchDown) {
        device_ = Device::Touch;
    } else if (event.type == Type::ButtonDown || event.type == Type::Wheel ||
               (isKey && !(hasSecond_ && secondBindings_.actionOf(static_cast<Key>(event.code))))) {
        device_ = Device::Mouse;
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
        gatheredBySecond_.bits |= heldBySecond().bits;
    }
}

bool PlayerInput::handle(const DeviceEvent& event, const Frame& frame) {
    if (answers_.handle(event, bindings_, !isPointerHeld_)) {
        return false;
    }
    gather(event);
    return touch_.handle(event, frame);
}

void PlayerInput::setGamepads(const Gamepads& pads) {
    const std::uint16_t down = merged(pads).buttons;
    ignoredButtons_ |= answers_.handle(Gamepad{static_cast<std::uint16_t>(down & ~merged(pads_).buttons)});
    pads_ = pads;
    ignoredButtons_ &= down;
    if (hasRoomForTwo_ && !hasSecond_ && merged(pads).has(Gamepad::Button::Select)) {
        padsAreSwapped_ = pads[0].has(Gamepad::Button::Select);
        gatheredBySecond_.set(Action::Fire);
    }
    const Gamepad own = hasRoomForTwo_ ? pads[padsAreSwapped_ ? 1 : 0] : merged(pads);
    if (own.isInUse()) {
        device_ = Device::Gamepad;
    }
}

Gamepad PlayerInput::gamepadOf(int player) const {
    Gamepad pad = hasRoomForTwo_ ? pads_[padsAreSwapped_ ? 1 - player : player] : merged(pads_);
    pad.buttons &= static_cast<std::uint16_t>(~ignoredButtons_);
    return pad;
}

Actions PlayerInput::heldBySecond() const {
    Actions actions;
    for (std::size_t action = 0; action < secondBindings_.keys.size(); ++action) {
        for (const Key key : secondBindings_.keys[action]) {
            // A key that the first player uses too must not let anybody join.
            if (keys_[static_cast<std::size_t>(key)] && (hasSecond_ || !bindings_.actionOf(key))) {
                actions.set(static_cast<Action>(action));
            }
        }
    }
    return actions;
}

Controls PlayerInput::peekSecond() const {
    Controls controls;
    controls.held.bits = gatheredBySecond_.bits | heldBySecond().bits;
    gamepadOf(1).addTo(controls);
    if (hasSecond_) {
        return controls;
    }
    Controls joining;
    joining.held.set(Action::Fire, controls.held.has(Action::Fire));
    return joining;
}

Actions PlayerInput::heldActions() const {
    Actions actions;
    actions.set(Action::Fire, buttons_[DeviceEvent::Left]);
    actions.set(Action::Secondary, buttons_[DeviceEvent::Right]);
    for (std::size_t action = 0; action < bindings_.keys.size(); ++action) {
        for (const Key key : bindings_.keys[action]) {
            if (keys_[static_cast<std::size_t>(key)] && !(hasSecond_ && secondBindings_.actionOf(key))) {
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
    if (usesTouch()) {
        touch_.addTo(controls, frame, mouseFactor_);
    }
    gamepadOf(0).addTo(controls);
    if (mouseLooks && isLookInverted_) {
        controls.motion.y = -controls.motion.y;
        controls.lookStick.y = -controls.lookStick.y;
    }
    controls.device = device_;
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
    gatheredBySecond_ = {};
}

} // namespace diorama
