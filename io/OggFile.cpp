#include "io/OggFile.h"

#include "engine/core/Limits.h"
#include "io/SoundFile.h"

#include <algorithm>
#include <array>
#include <memory>

#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <stb/stb_vorbis.h>

namespace diorama {

Result<Sound> decodeOgg(std::string_view bytes) {
    // With a zeroed arena of its own, a damaged header can neither ask for gigabytes nor leave stray pointers to free.
    std::vector<char> arena((std::size_t{4} << 20) + std::min(bytes.size(), std::size_t{16} << 20) / 8 * 8);
    const stb_vorbis_alloc memory{arena.data(), static_cast<int>(arena.size())};
    stb_vorbis* stream = stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                                static_cast<int>(bytes.size()), nullptr, &memory);
    if (stream == nullptr) {
        return fail(Message::tr("this Ogg file is damaged, or does not hold Vorbis"));
    }
    const stb_vorbis_info format = stb_vorbis_get_info(stream);
    DIORAMA_CHECK(checkSoundFormat(format.sample_rate, format.channels));
    Sound sound{static_cast<int>(format.sample_rate), std::min(format.channels, 2), {}};
    std::array<std::int16_t, 4096> block{};
    while (const int frames =
               stb_vorbis_get_samples_short_interleaved(stream, sound.channels, block.data(), block.size())) {
        if (sound.samples.size() * sizeof(std::int16_t) > limits::fileBytes) {
            return fail(Message::tr("the sound is too long"));
        }
        sound.samples.insert(sound.samples.end(), block.begin(), block.begin() + frames * sound.channels);
    }
    if (sound.samples.empty()) {
        return fail(damagedSound());
    }
    return sound;
}

} // namespace diorama
