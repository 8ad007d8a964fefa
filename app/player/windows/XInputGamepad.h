#pragma once

#include "engine/input/Gamepad.h"

#include <array>

namespace diorama {

/// All connected gamepads.
class XInputGamepad {
public:
    Gamepads read(double seconds);

private:
    /// Asking for a pad that is not there is slow, so each empty slot rests for a while.
    std::array<double, 4> askAgainAt_{};
};

} // namespace diorama
