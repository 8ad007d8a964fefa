#include "app/player/HeldPresses.h"

#include <algorithm>

namespace diorama {

void HeldPresses::remove(DeviceEvent::Type type, int code) {
    std::erase_if(events_, [&](const DeviceEvent& held) { return held.type == type && held.code == code; });
}

void HeldPresses::note(const DeviceEvent& event, bool isSpent) {
    using Type = DeviceEvent::Type;
    if (event.isPress() && !isSpent) {
        events_.push_back(event);
    } else if (event.type == Type::KeyUp || event.type == Type::ButtonUp) {
        remove(event.type == Type::KeyUp ? Type::KeyDown : Type::ButtonDown, event.code);
    } else if (event.type == Type::TouchUp) {
        remove(Type::TouchDown, event.code);
        remove(Type::TouchMove, event.code);
    } else if (event.type == Type::TouchMove) {
        remove(Type::TouchMove, event.code);
        events_.push_back(event);
    } else if (event.type == Type::FocusLost) {
        events_.clear();
    }
}

} // namespace diorama
