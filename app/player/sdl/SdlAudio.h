#pragma once

#include "app/player/sdl/SdlSubsystem.h"

namespace diorama {

class Mixer;

/// The queue of the default sound device. With no device, it does nothing.
class SdlAudio {
public:
    SdlAudio();
    ~SdlAudio();

    /// Mixes as much as the queue lacks. Call it every frame.
    void topUp(Mixer& mixer);

private:
    SdlSubsystem subsystem_;
    std::uint32_t device_ = 0;
};

} // namespace diorama
