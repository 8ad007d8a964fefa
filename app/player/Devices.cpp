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
    return events;
}

std::optional<bool> Devices::takeFullScreenChange() {
    const bool isFullScreen = platform_.isFullScreen();
    if (isFullScreen == wasFullScreen_) {
        return std::nullopt;
    }
    wasFullScreen_ = isFullScreen;
    return isFullScreen;
}

void Devices::setFullScreen(bool fullScreen) {
    if (fullScreen != platform_.isFullScreen()) {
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
