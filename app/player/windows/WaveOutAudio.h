#pragma once

#include <list>
#include <vector>

#include <windows.h>

namespace diorama {

class Mixer;

/// The queue of the default sound device. With no device, it does nothing.
class WaveOutAudio {
public:
    WaveOutAudio();
    WaveOutAudio(const WaveOutAudio&) = delete;
    WaveOutAudio& operator=(const WaveOutAudio&) = delete;
    ~WaveOutAudio();

    void topUp(Mixer& mixer);

private:
    struct Piece {
        std::vector<float> samples;
        WAVEHDR header{};
    };

    /// Frees what has been played, and returns how many frames have not.
    std::size_t reclaim();

    HWAVEOUT device_ = nullptr;
    /// The device keeps their addresses.
    std::list<Piece> pieces_;
};

} // namespace diorama
