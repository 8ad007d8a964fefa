#include "engine/audio/OggFile.h"

#include "engine/audio/SoundFormat.h"
#include "engine/core/Limits.h"
#include "engine/core/LittleEndian.h"

#include <algorithm>
#include <array>
#include <limits>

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
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> sums{};
        for (std::uint32_t byte = 0; byte < sums.size(); ++byte) {
            sums[byte] = byte << 24;
            for (int bit = 0; bit < 8; ++bit) {
                sums[byte] = sums[byte] << 1 ^ (sums[byte] >> 31) * CRC32_POLY;
            }
        }
        return sums;
    }();
    constexpr std::size_t place = 22;
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < page.size(); ++at) {
        const std::uint8_t byte = at >= place && at < place + 4 ? 0 : page[at];
        sum = sum << 8 ^ table[byte ^ sum >> 24];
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

struct OggPages {
    /// Empty if one is damaged.
    std::string_view bytes;
    std::size_t commentsSize = 0;
    std::uint32_t frames = 0;
};

/// The pages of the first stream, without any tag that follows them.
OggPages soundPages(std::string_view bytes) {
    constexpr std::size_t headerSize = 27;
    std::uint32_t frames = 0;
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
        frames = littleEndian(page, 6, 4);
        start += size;
    }
    return {commentsFit(comments) ? bytes.substr(0, start) : "", comments.size(), frames};
}

Result<Sound> decodeOggUpTo(double mostSeconds, std::string_view bytes) {
    DIORAMA_TRY(stream, OggStream::open(bytes));
    Sound sound = stream.format();
    std::array<std::int16_t, 4096> block{};
    while (const std::size_t count = stream.read(block)) {
        if (stream.seconds() > mostSeconds) {
            return sound;
        }
        if (sound.samples.size() * sizeof(std::int16_t) > limits::fileBytes) {
            return fail(Message::tr("the sound is too long"));
        }
        sound.samples.insert(sound.samples.end(), block.data(), block.data() + count);
    }
    if (sound.samples.empty()) {
        return fail(damagedSound());
    }
    return sound;
}

} // namespace

Result<OggStream> OggStream::open(std::string_view bytes) {
    const OggPages pages = soundPages(bytes);
    if (pages.bytes.empty()) {
        return fail(notVorbis());
    }
    // With a zeroed arena of its own, a damaged header can neither ask for gigabytes nor leave stray pointers to free.
    OggStream stream;
    stream.arena_.resize((std::size_t{4} << 20) + std::min(pages.commentsSize, std::size_t{16} << 20) / 8 * 8);
    const stb_vorbis_alloc memory{stream.arena_.data(), static_cast<int>(stream.arena_.size())};
    stream.decoder_ = stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(pages.bytes.data()),
                                             static_cast<int>(pages.bytes.size()), nullptr, &memory);
    if (stream.decoder_ == nullptr) {
        return fail(notVorbis());
    }
    const stb_vorbis_info format = stb_vorbis_get_info(stream.decoder_);
    DIORAMA_CHECK(checkSoundFormat(format.sample_rate, format.channels));
    stream.rate_ = static_cast<int>(format.sample_rate);
    stream.channels_ = std::min(format.channels, 2);
    stream.seconds_ = static_cast<double>(pages.frames) / stream.rate_;
    return stream;
}

std::size_t OggStream::read(std::span<std::int16_t> samples) {
    return static_cast<std::size_t>(channels_) *
           stb_vorbis_get_samples_short_interleaved(decoder_, channels_, samples.data(),
                                                    static_cast<int>(samples.size()));
}

void OggStream::rewind() {
    stb_vorbis_seek_start(decoder_);
}

Result<Sound> decodeOgg(std::string_view bytes) {
    return decodeOggUpTo(std::numeric_limits<double>::infinity(), bytes);
}

Result<Sound> decodeOggIfShort(std::string_view bytes) {
    return decodeOggUpTo(10, bytes);
}

} // namespace diorama
