#include "app/player/sdl/SdlAudio.h"

#include "engine/audio/Mixer.h"

#include <SDL.h>

namespace diorama {

SdlAudio::SdlAudio() : subsystem_(SDL_INIT_AUDIO) {
    SDL_AudioSpec format{};
    format.freq = Mixer::rate;
    format.format = AUDIO_F32SYS;
    format.channels = 2;
    format.samples = 512;
    device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    SDL_PauseAudioDevice(device_, 0);
}

SdlAudio::~SdlAudio() {
    SDL_CloseAudioDevice(device_);
}

void SdlAudio::topUp(Mixer& mixer) {
    if (device_ != 0) {
        const std::vector<float> samples = mixer.topUp(SDL_GetQueuedAudioSize(device_) / (2 * sizeof(float)));
        SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
    }
}

} // namespace diorama
