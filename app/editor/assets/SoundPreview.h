#pragma once

#include "app/player/sdl/SdlAudio.h"
#include "engine/audio/Mixer.h"

#include <QTimer>

namespace diorama {

/// Plays one sound or piece of music once. Destroying it stops the sound.
class SoundPreview {
public:
    SoundPreview(Assets& assets, const std::string& path, double seconds) : mixer_(assets) {
        const GameEvent event{path};
        mixer_.play({&event, 1});
        QObject::connect(&feeder_, &QTimer::timeout, [this] { audio_.topUp(mixer_); });
        QTimer::singleShot(static_cast<int>(1000 * (seconds + 1)), &feeder_, &QTimer::stop);
        feeder_.start(10);
    }

private:
    SdlAudio audio_;
    Mixer mixer_;
    QTimer feeder_;
};

} // namespace diorama
