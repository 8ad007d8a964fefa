#include "app/player/sdl/SdlAudio.h"

#include "app/player/sdl/SdlLibrary.h"
#include "engine/audio/Mixer.h"

namespace diorama {

SdlAudio::SdlAudio() : subsystem_(SDL_INIT_AUDIO) {
    SDL_AudioSpec format{};
    format.freq = Mixer::rate;
    format.format = AUDIO_F32SYS;
    format.channels = 2;
    format.samples = 512;
    device_ = sdl().OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    sdl().PauseAudioDevice(device_, 0);
}

SdlAudio::~SdlAudio() {
    sdl().CloseAudioDevice(device_);
}

void SdlAudio::topUp(Mixer& mixer) {
    if (device_ != 0) {
        const std::vector<float> samples = mixer.topUp(sdl().GetQueuedAudioSize(device_) / (2 * sizeof(float)));
        sdl().QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
    }
}

} // namespace diorama
