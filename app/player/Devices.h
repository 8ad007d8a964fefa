#pragma once

#include "engine/play/Platform.h"

namespace diorama {

/// A platform's devices, frame by frame: turns states that must be polled into events, and asks only for changes.
class Devices {
public:
    explicit Devices(Platform& platform) : platform_(platform) {}

    /// What has happened since the last call. A press of the gamepad's Start comes as one of Escape. Leaving
    /// the full screen unasked comes as a loss of the focus, since a browser keeps that Escape for itself.
    std::vector<DeviceEvent> poll();
    /// As `poll` found it.
    const Gamepads& gamepads() const { return gamepads_; }
    void setFullScreen(bool fullScreen);
    void holdPointer(bool held);

private:
    Platform& platform_;
    Gamepads gamepads_;
    bool wasFullScreen_ = false;
    bool isLeavingFullScreen_ = false;
    bool holdsPointer_ = false;
};

} // namespace diorama
