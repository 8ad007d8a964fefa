#include "io/export/AssetPacking.h"

#include "io/BigEndian.h"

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

} // namespace

std::optional<std::string> packImage(const Image& image) {
    std::vector<Colour> palette;
    std::map<std::uint32_t, char> indexOf;
    std::string indices;
    for (const Colour pixel : image.pixels) {
        const auto [known, isNew] = indexOf.try_emplace(std::bit_cast<std::uint32_t>(pixel), palette.size());
        if (isNew && palette.size() == 256) {
            return std::nullopt;
        }
        if (isNew) {
            palette.push_back(pixel);
        }
        indices += known->second;
    }
    std::string bytes(packedImageMagic);
    appendBigEndian(bytes, image.width, 2);
    appendBigEndian(bytes, image.height, 2);
    appendPlanes(bytes, palette, 2);
    return bytes + indices;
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
