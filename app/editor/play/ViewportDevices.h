#pragma once

#include "engine/input/PlayerInput.h"
#include "widgets/viewport/PointerLock.h"
#include "widgets/viewport/Viewport.h"

class QKeyEvent;
class QMouseEvent;

namespace diorama {

/// A viewport's keys and mouse as a game's devices: turns Qt's events into `DeviceEvent`s, and holds the pointer.
class ViewportDevices {
public:
    ViewportDevices(Viewport& viewport, PlayerInput& input) : viewport_(viewport), input_(input) {}
    ViewportDevices(const ViewportDevices&) = delete;
    ViewportDevices& operator=(const ViewportDevices&) = delete;
    ~ViewportDevices() { holdPointer(false); }

    /// Returns whether the event was the game's. Each key that the game binds is, whatever modifiers are held.
    bool handle(QEvent& event);
    /// Hides the pointer and keeps it in the viewport, for looking around.
    void holdPointer(bool held);
    bool holdsPointer() const { return holdsPointer_; }

    /// If it is set, it gets the events in place of the input, and every key is the game's.
    std::function<void(const DeviceEvent&)> forward;

private:
    void send(const DeviceEvent& event) { forward ? forward(event) : input_.handle(event); }
    bool handleKey(QKeyEvent& event);
    void handleMouse(const QMouseEvent& event);
    void reportMotion(QPointF position);

    Viewport& viewport_;
    PlayerInput& input_;
    bool holdsPointer_ = false;
    /// While there is one, it reports the motion.
    std::unique_ptr<PointerLock> lock_;
    std::optional<QPointF> lastPosition_;
    /// The pointer has been sent to the centre, and has not been seen there yet.
    bool isWarping_ = false;
};

} // namespace diorama
