#include "engine/input/PlayerInput.h"

namespace diorama {

void PlayerInput::handle(const DeviceEvent& event, const Options& options) {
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
        gathered_.motion += event.at * options.mouseFactor();
    } else if (event.type == Type::Wheel) {
        gathered_.wheel += event.at.y;
    }
    held_ = held(options.bindings);
    gathered_.held.bits |= held_.bits;
}

Actions PlayerInput::held(const Bindings& bindings) const {
    Actions actions;
    actions.set(Action::Fire, buttons_[DeviceEvent::Left]);
    actions.set(Action::Secondary, buttons_[DeviceEvent::Right]);
    for (std::size_t action = 0; action < bindings.keys.size(); ++action) {
        for (const Key key : bindings.keys[action]) {
            if (keys_[static_cast<std::size_t>(key)]) {
                actions.set(static_cast<Action>(action));
            }
        }
    }
    return actions;
}

Controls PlayerInput::take() {
    Controls controls = gathered_;
    controls.held.bits |= held_.bits;
    controls.middleButton = buttons_[DeviceEvent::Middle];
    gathered_ = {};
    gathered_.pointer = controls.pointer;
    return controls;
}

void PlayerInput::release() {
    keys_.reset();
    buttons_.reset();
    held_ = {};
    take();
}

} // namespace diorama
