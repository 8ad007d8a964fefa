#include "io/formats/sound/WavFile.h"

#include "engine/audio/SoundFormat.h"
#include "engine/core/LittleEndian.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <optional>

namespace diorama {
namespace {

constexpr std::uint32_t wholeNumbers = 1;
constexpr std::uint32_t floats = 3;
constexpr std::uint32_t extensible = 0xFFFE;

/// A chunk that claims more than the file holds is cut short: programs that stream never fill in the size.
std::optional<std::string_view> chunkOf(std::string_view bytes, std::string_view name) {
    for (std::size_t at = 12; at + 8 <= bytes.size();) {
        const std::string_view content = bytes.substr(at + 8, littleEndian(bytes, at + 4, 4));
        if (bytes.substr(at, 4) == name) {
            return content;
        }
        at += 8 + content.size() + content.size() % 2;
    }
    return std::nullopt;
}

std::int16_t sampleOf(std::uint32_t raw, std::size_t size, bool isFloat) {
    if (isFloat) {
        float value = 0;
        std::memcpy(&value, &raw, sizeof value);
        return static_cast<std::int16_t>(std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F) * 32'767);
    }
    return static_cast<std::int16_t>(size == 1 ? (raw ^ 0x80) << 8 : raw >> 8 * (size - 2));
}

} // namespace

Result<Sound> decodeWav(std::string_view bytes) {
    const auto format = chunkOf(bytes, "fmt ");
    const auto data = chunkOf(bytes, "data");
    if (!format || !data) {
        return fail(damagedSound());
    }
    const std::uint32_t encoding = littleEndian(*format, littleEndian(*format, 0, 2) == extensible ? 24 : 0, 2);
    const std::uint32_t channels = littleEndian(*format, 2, 2);
    const std::uint32_t rate = littleEndian(*format, 4, 4);
    const std::size_t size = (littleEndian(*format, 14, 2) + 7) / 8;
    DIORAMA_CHECK(checkSoundFormat(rate, channels));
    if (encoding == floats ? size != 4 : encoding != wholeNumbers || size < 1 || size > 4) {
        return fail(Message::tr("games cannot play this encoding of WAV; import the file to convert it"));
    }
    Sound sound{static_cast<int>(rate), channels == 1 ? 1 : 2, {}};
    sound.samples.resize(data->size() / (size * channels) * sound.channels);
    for (std::size_t index = 0; index < sound.samples.size(); ++index) {
        const std::size_t at = (index / sound.channels * channels + index % sound.channels) * size;
        sound.samples[index] = sampleOf(littleEndian(*data, at, size), size, encoding == floats);
    }
    return sound;
}

} // namespace diorama
