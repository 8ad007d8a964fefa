#pragma once

#include "app/player/sdl/SdlAudio.h"
#include "engine/audio/Mixer.h"

#include <QTimer>

namespace diorama {

/// Plays one sound or piece of music once. Destroying it stops the sound.
class SoundPreview {
public:
    SoundPreview(Assets& assets, const std::string& path) : mixer_(assets) {
        const GameEvent event{path};
        mixer_.play({&event, 1});
        QObject::connect(&feeder_, &QTimer::timeout, [this] {
            audio_.topUp(mixer_);
            if (mixer_.isSilent()) {
                feeder_.stop();
            }
        });
        feeder_.start(10);
    }

private:
    SdlAudio audio_;
    Mixer mixer_;
    QTimer feeder_;
};

} // namespace diorama
