#include "io/archive/PackedAssetWriter.h"

#include "io/archive/PixelCoding.h"
#include "io/formats/BigEndian.h"

#include <bit>
#include <map>

namespace diorama {
namespace {

// Records are written as they lie in memory.
static_assert(std::endian::native == std::endian::little && sizeof(Vertex) == 36 && sizeof(Colour) == 4);

/// Like bytes of all records side by side, where deflate can see how alike they are.
template <class Record>
void appendPlanes(std::string& out, const std::vector<Record>& records, int countBytes) {
    appendBigEndian(out, records.size(), countBytes);
    const auto* bytes = reinterpret_cast<const char*>(records.data());
    for (std::size_t plane = 0; plane < sizeof(Record); ++plane) {
        for (std::size_t record = 0; record < records.size(); ++record) {
            out += bytes[record * sizeof(Record) + plane];
        }
    }
}

/// Each number less the one `stride` before it, with the sign in the lowest bit so that small steps stay small.
template <class Number>
std::vector<Number> differences(std::vector<Number> numbers, std::size_t stride) {
    for (std::size_t at = numbers.size(); at-- > 0;) {
        const auto step = static_cast<Number>(numbers[at] - (at < stride ? 0 : numbers[at - stride]));
        numbers[at] = static_cast<Number>(step << 1 ^ (0U - (step >> (8 * sizeof(Number) - 1))));
    }
    return numbers;
}

/// Orders colours from clear and dark to light. The low half is the colour itself.
std::uint64_t rankOf(Colour colour) {
    const std::uint64_t brightness = colour.a * (1 + 2 * colour.r + 5 * colour.g + colour.b);
    return brightness << 32 | std::bit_cast<std::uint32_t>(colour);
}

} // namespace

std::optional<std::string> packImage(const Image& image) {
    // Past this, decoding would hold up a game for seconds.
    constexpr std::size_t mostCodedPixels = std::size_t{2} << 20;
    std::map<std::uint64_t, char> indexOf;
    for (const Colour pixel : image.pixels) {
        indexOf.try_emplace(rankOf(pixel));
        if (indexOf.size() > 256) {
            return std::nullopt;
        }
    }
    std::vector<Colour> palette;
    for (auto& [rank, index] : indexOf) {
        index = static_cast<char>(palette.size());
        palette.push_back(std::bit_cast<Colour>(static_cast<std::uint32_t>(rank)));
    }
    std::string indices;
    for (const Colour pixel : image.pixels) {
        indices += indexOf.at(rankOf(pixel));
    }
    // A thousand bytes of code take a millisecond to decode, so a photograph is left to the archive's compression.
    constexpr std::size_t longestCode = 100'000;
    const std::string code =
        indices.size() <= mostCodedPixels ? encodePixels(indices, image.width, static_cast<int>(palette.size())) : "";
    const bool isCoded = !code.empty() && code.size() <= longestCode;
    std::string bytes = std::string(packedImageMagic) + (isCoded ? codedPixels : plainPixels);
    appendBigEndian(bytes, image.width, 2);
    appendBigEndian(bytes, image.height, 2);
    appendPlanes(bytes, palette, 2);
    return bytes + (isCoded ? code : indices);
}

std::string packMesh(const Mesh& mesh) {
    std::string bytes(packedMeshMagic);
    appendPlanes(bytes, mesh.vertices, 4);
    appendPlanes(bytes, differences(mesh.indices, 1), 4);
    return bytes;
}

std::string packSound(const Sound& sound) {
    std::string bytes(packedSoundMagic);
    appendBigEndian(bytes, sound.rate, 3);
    appendBigEndian(bytes, sound.channels, 1);
    appendPlanes(bytes, differences<std::uint16_t>({sound.samples.begin(), sound.samples.end()}, sound.channels), 4);
    return bytes;
}

} // namespace diorama
