#include "app/player/windows/WaveOutAudio.h"

#include "engine/audio/Mixer.h"

#include <mmreg.h>

namespace diorama {

WaveOutAudio::WaveOutAudio() {
    constexpr WORD frameBytes = 2 * sizeof(float);
    const WAVEFORMATEX format{WAVE_FORMAT_IEEE_FLOAT, 2, Mixer::rate, Mixer::rate * frameBytes, frameBytes, 32, 0};
    if (waveOutOpen(&device_, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) {
        device_ = nullptr;
    }
}

WaveOutAudio::~WaveOutAudio() {
    if (device_ != nullptr) {
        waveOutReset(device_);
        reclaim();
        waveOutClose(device_);
    }
}

std::size_t WaveOutAudio::reclaim() {
    while (!pieces_.empty() &&
           waveOutUnprepareHeader(device_, &pieces_.front().header, sizeof(WAVEHDR)) != WAVERR_STILLPLAYING) {
        pieces_.pop_front();
    }
    std::size_t frames = 0;
    for (const Piece& piece : pieces_) {
        frames += piece.samples.size() / 2;
    }
    return frames;
}

void WaveOutAudio::topUp(Mixer& mixer) {
    if (device_ == nullptr) {
        return;
    }
    const std::vector<float> samples = mixer.topUp(reclaim());
    // Short pieces, since the device says only which are wholly played.
    constexpr std::size_t pieceSize = 1024;
    for (std::size_t at = 0; at < samples.size(); at += pieceSize) {
        Piece& piece = pieces_.emplace_back();
        piece.samples.assign(samples.data() + at, samples.data() + std::min(at + pieceSize, samples.size()));
        piece.header.lpData = reinterpret_cast<LPSTR>(piece.samples.data());
        piece.header.dwBufferLength = static_cast<DWORD>(piece.samples.size() * sizeof(float));
        waveOutPrepareHeader(device_, &piece.header, sizeof(WAVEHDR));
        waveOutWrite(device_, &piece.header, sizeof(WAVEHDR));
    }
}

} // namespace diorama
