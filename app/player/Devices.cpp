#include "app/player/Devices.h"

#include "engine/input/Bindings.h"

namespace diorama {

std::vector<DeviceEvent> Devices::poll() {
    std::vector<DeviceEvent> events = platform_.takeEvents();
    const bool startWasDown = merged(gamepads_).has(Gamepad::Button::Start);
    gamepads_ = platform_.gamepads();
    if (merged(gamepads_).has(Gamepad::Button::Start) && !startWasDown) {
        events.push_back({DeviceEvent::Type::KeyDown, static_cast<int>(Key::Escape)});
    }
    const bool isFullScreen = platform_.isFullScreen();
    if (std::exchange(wasFullScreen_, isFullScreen) && !isFullScreen && !std::exchange(isLeavingFullScreen_, false)) {
        events.push_back({DeviceEvent::Type::FocusLost});
    }
    return events;
}

void Devices::setFullScreen(bool fullScreen) {
    if (fullScreen != platform_.isFullScreen()) {
        isLeavingFullScreen_ = !fullScreen;
        platform_.setFullScreen(fullScreen);
    }
}

void Devices::holdPointer(bool held) {
    if (held != holdsPointer_) {
        holdsPointer_ = held;
        platform_.holdPointer(held);
    }
}

} // namespace diorama
