#pragma once

#include "app/player/sdl/SdlSubsystem.h"
#include "engine/input/Gamepad.h"

namespace diorama {

/// All connected gamepads, as one. They may come and go, and no SDL window or event loop is needed.
class SdlGamepad {
public:
    SdlGamepad();

    /// For a game: `read().addTo(controls)`.
    Gamepad read();

private:
    SdlSubsystem subsystem_;
};

} // namespace diorama
