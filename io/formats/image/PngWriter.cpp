#include "io/formats/image/PngWriter.h"

#include "io/archive/Deflate.h"
#include "io/formats/BigEndian.h"
#include "io/formats/image/ImageFile.h"

#include <zlib.h>

#include <bit>
#include <unordered_map>

namespace diorama {
namespace {

std::string bigEndian(std::size_t number) {
    std::string bytes;
    appendBigEndian(bytes, number, 4);
    return bytes;
}

std::string chunk(const std::string& type, const std::string& content) {
    const std::string body = type + content;
    return bigEndian(content.size()) + body +
           bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

} // namespace

std::string encodeCompactPng(const Image& image) {
    std::unordered_map<std::uint32_t, char> entries;
    std::string colours;
    std::string alphas;
    std::string rows;
    for (int y = 0; y < image.height; ++y) {
        rows += '\0'; // No filter: differences between indices mean nothing.
        for (int x = 0; x < image.width; ++x) {
            const Colour pixel = image.at(x, y);
            const auto [entry, isNew] =
                entries.try_emplace(std::bit_cast<std::uint32_t>(pixel), static_cast<char>(alphas.size()));
            if (entries.size() > 256) {
                return encodePng(image);
            }
            if (isNew) {
                colours += {static_cast<char>(pixel.r), static_cast<char>(pixel.g), static_cast<char>(pixel.b)};
                alphas += static_cast<char>(pixel.a);
            }
            rows += entry->second;
        }
    }
    alphas.erase(alphas.find_last_not_of('\xFF') + 1);
    const std::string eightBitsWithPalette{8, 3, 0, 0, 0};
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR", bigEndian(image.width) + bigEndian(image.height) + eightBitsWithPalette) +
           chunk("PLTE", colours) + (alphas.empty() ? "" : chunk("tRNS", alphas)) + chunk("IDAT", deflated(rows)) +
           chunk("IEND", "");
}

} // namespace diorama
