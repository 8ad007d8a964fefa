#pragma once

#include "app/player/sdl/SdlSubsystem.h"
#include "engine/input/Gamepad.h"

namespace diorama {

/// All connected gamepads. They may come and go, and no SDL window or event loop is needed.
class SdlGamepad {
public:
    SdlGamepad();

    Gamepads read();

private:
    SdlSubsystem subsystem_;
};

} // namespace diorama
