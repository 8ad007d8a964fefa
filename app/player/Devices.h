#pragma once

#include "engine/play/Platform.h"

namespace diorama {

/// A platform's devices, frame by frame: turns states that must be polled into events, and asks only for changes.
class Devices {
public:
    explicit Devices(Platform& platform) : platform_(platform) {}

    /// What has happened since the last call. A press of the gamepad's Start comes as one of Escape.
    std::vector<DeviceEvent> poll();
    /// As `poll` found it.
    const Gamepads& gamepads() const { return gamepads_; }
    /// Whether the window now fills the screen, if that has changed since the last call. The system or the browser can
    /// change it too.
    std::optional<bool> takeFullScreenChange();
    void setFullScreen(bool fullScreen);
    void holdPointer(bool held);

private:
    Platform& platform_;
    Gamepads gamepads_;
    bool wasFullScreen_ = false;
    bool holdsPointer_ = false;
};

} // namespace diorama
