#include "io/formats/sound/WavWriter.h"

namespace diorama {

std::string encodeWav(const Sound& sound) {
    std::string bytes;
    const auto put = [&](std::size_t number, int size) {
        for (int byte = 0; byte < size; ++byte) {
            bytes += static_cast<char>(number >> 8 * byte);
        }
    };
    const std::size_t frameSize = 2 * static_cast<std::size_t>(sound.channels);
    bytes += "RIFF";
    put(36 + 2 * sound.samples.size(), 4);
    bytes += "WAVEfmt ";
    put(16, 4);
    put(1, 2); // PCM.
    put(sound.channels, 2);
    put(sound.rate, 4);
    put(sound.rate * frameSize, 4);
    put(frameSize, 2);
    put(16, 2);
    bytes += "data";
    put(2 * sound.samples.size(), 4);
    for (const std::int16_t sample : sound.samples) {
        put(static_cast<std::uint16_t>(sample), 2);
    }
    return bytes;
}

} // namespace diorama
