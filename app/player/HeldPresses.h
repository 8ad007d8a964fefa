#pragma once

#include "engine/input/DeviceEvent.h"

#include <vector>

namespace diorama {

/// The keys, mouse buttons and fingers that are down, so that a level which starts or goes on can be told of them.
class HeldPresses {
public:
    /// A press that `isSpent`, as on a menu's choice, is not kept.
    void note(const DeviceEvent& event, bool isSpent);
    /// Each press, and after a finger's, its last move.
    const std::vector<DeviceEvent>& events() const { return events_; }

private:
    void remove(DeviceEvent::Type type, int code);

    std::vector<DeviceEvent> events_;
};

} // namespace diorama
