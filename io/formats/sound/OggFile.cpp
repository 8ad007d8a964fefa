#include "io/formats/sound/OggFile.h"

#include "engine/core/Limits.h"
#include "io/formats/LittleEndian.h"
#include "io/formats/sound/SoundFormat.h"

#include <algorithm>
#include <array>

#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <stb/stb_vorbis.h>

namespace diorama {
namespace {

Message notVorbis() {
    return Message::tr("this Ogg file is damaged, or does not hold Vorbis");
}

// stb_vorbis checks no checksum and believes the lengths of comments, so a damaged file would crash it.

bool checksumHolds(std::string_view page) {
    constexpr std::size_t place = 22;
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < page.size(); ++at) {
        sum ^= at >= place && at < place + 4 ? 0 : littleEndian(page, at, 1) << 24;
        for (int bit = 0; bit < 8; ++bit) {
            sum = sum << 1 ^ (sum >> 31) * CRC32_POLY;
        }
    }
    return sum == littleEndian(page, place, 4);
}

bool commentsFit(std::string_view packet) {
    std::size_t at = 7;
    const auto skipText = [&] {
        const std::uint64_t end = std::uint64_t{at} + 4 + littleEndian(packet, at, 4);
        at = static_cast<std::size_t>(end);
        return end < packet.size();
    };
    bool fits = skipText();
    std::uint32_t count = littleEndian(packet, at, 4);
    fits = fits && count <= 10'000;
    for (at += 4; fits && count > 0; --count) {
        fits = skipText();
    }
    return fits;
}

/// The pages of the first stream, without any tag that follows them. Empty if one is damaged.
std::string_view soundPages(std::string_view bytes) {
    constexpr std::size_t headerSize = 27;
    std::string comments;
    int packet = 0;
    std::size_t start = 0;
    for (bool last = false; !last && start < bytes.size();) {
        const std::string_view page = bytes.substr(start);
        const std::size_t segments = littleEndian(page, headerSize - 1, 1);
        std::size_t size = headerSize + segments;
        for (std::size_t segment = 0; segment < segments && size <= page.size(); ++segment) {
            const std::size_t length = littleEndian(page, headerSize + segment, 1);
            comments += packet == 1 ? page.substr(size, length) : "";
            packet += length < 255 ? 1 : 0;
            size += length;
        }
        if (size > page.size() || !checksumHolds(page.substr(0, size))) {
            return {};
        }
        last = (page[5] & PAGEFLAG_last_page) != 0;
        start += size;
    }
    return commentsFit(comments) ? bytes.substr(0, start) : "";
}

} // namespace

Result<Sound> decodeOgg(std::string_view bytes) {
    bytes = soundPages(bytes);
    if (bytes.empty()) {
        return fail(notVorbis());
    }
    // With a zeroed arena of its own, a damaged header can neither ask for gigabytes nor leave stray pointers to free.
    std::vector<char> arena((std::size_t{4} << 20) + std::min(bytes.size(), std::size_t{16} << 20) / 8 * 8);
    const stb_vorbis_alloc memory{arena.data(), static_cast<int>(arena.size())};
    stb_vorbis* stream = stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                                static_cast<int>(bytes.size()), nullptr, &memory);
    if (stream == nullptr) {
        return fail(notVorbis());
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
