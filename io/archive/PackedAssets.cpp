#include "io/archive/PackedAssets.h"

#include "engine/audio/SoundFormat.h"
#include "io/archive/PixelCoding.h"
#include "io/formats/BigEndian.h"
#include "io/formats/image/ImageSize.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

auto damagedAsset() {
    return fail(Message::tr("its compressed data is damaged or cut off"));
}

/// Planes hold the first byte of every record, then the second byte of every record, and so on.
template <class Record>
std::vector<Record> readPlanes(BigEndianReader& reader, std::size_t count) {
    const bool fits = count <= reader.remaining() / sizeof(Record);
    const std::string_view planes = reader.take(fits ? count * sizeof(Record) : std::string_view::npos);
    std::vector<Record> records(fits ? count : 0);
    auto* bytes = reinterpret_cast<char*>(records.data());
    for (std::size_t plane = 0; plane < sizeof(Record); ++plane) {
        for (std::size_t record = 0; record < records.size(); ++record) {
            bytes[record * sizeof(Record) + plane] = planes[plane * count + record];
        }
    }
    return records;
}

/// Undoes `differences` of PackedAssetWriter.cpp.
template <class Number>
void addUp(std::vector<Number>& numbers, std::size_t stride) {
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        const auto step = static_cast<Number>(numbers[at] >> 1 ^ (0U - (numbers[at] & 1U)));
        numbers[at] = static_cast<Number>(step + (at < stride ? 0 : numbers[at - stride]));
    }
}

bool isFinite(const Vertex& vertex) {
    const glm::vec3 sum = (vertex.position * 0.0F) + (vertex.normal * 0.0F) + glm::vec3(vertex.uv * 0.0F, 0);
    return sum == glm::vec3(0);
}

} // namespace

Result<Image> unpackImage(std::string_view bytes) {
    BigEndianReader reader(bytes.substr(packedImageMagic.size()));
    const auto storage = static_cast<char>(reader.number(1));
    const int width = static_cast<int>(reader.number(2));
    const int height = static_cast<int>(reader.number(2));
    DIORAMA_CHECK(checkImageSize(width, height));
    const std::size_t count = static_cast<std::size_t>(width) * height;
    const std::vector<Colour> palette = readPlanes<Colour>(reader, reader.number(2));
    const std::string_view stored = reader.take(reader.remaining());
    std::string indices(storage == plainPixels ? stored : "");
    if (storage == codedPixels && !palette.empty() && palette.size() <= 256) {
        indices = decodePixels(stored, width, height, static_cast<int>(palette.size())).value_or("");
    }
    const auto isListed = [&](unsigned char index) { return index < palette.size(); };
    if (reader.isCutOff() || count == 0 || indices.size() != count ||
        !std::all_of(indices.begin(), indices.end(), isListed)) {
        return damagedAsset();
    }
    Image image(width, height);
    std::transform(indices.begin(), indices.end(), image.pixels.begin(), [&](unsigned char i) { return palette[i]; });
    return image;
}

Result<Mesh> unpackMesh(std::string_view bytes) {
    BigEndianReader reader(bytes.substr(packedMeshMagic.size()));
    Mesh mesh;
    mesh.vertices = readPlanes<Vertex>(reader, reader.number(4));
    mesh.indices = readPlanes<std::uint32_t>(reader, reader.number(4));
    addUp(mesh.indices, 1);
    const auto isListed = [&](std::uint32_t index) { return index < mesh.vertices.size(); };
    if (reader.isCutOff() || mesh.indices.size() % 3 != 0 ||
        !std::all_of(mesh.indices.begin(), mesh.indices.end(), isListed) ||
        !std::all_of(mesh.vertices.begin(), mesh.vertices.end(), isFinite)) {
        return damagedAsset();
    }
    return mesh;
}

Result<Sound> unpackSound(std::string_view bytes) {
    BigEndianReader reader(bytes.substr(packedSoundMagic.size()));
    Sound sound;
    sound.rate = static_cast<int>(reader.number(3));
    sound.channels = static_cast<int>(reader.number(1));
    std::vector<std::uint16_t> samples = readPlanes<std::uint16_t>(reader, reader.number(4));
    DIORAMA_CHECK(checkSoundFormat(sound.rate, sound.channels));
    if (reader.isCutOff() || sound.channels > 2) {
        return damagedAsset();
    }
    addUp(samples, sound.channels);
    sound.samples.assign(samples.begin(), samples.end());
    return sound;
}

} // namespace diorama
