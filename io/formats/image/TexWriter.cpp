#include "io/formats/image/TexWriter.h"

#include "io/archive/Deflate.h"
#include "io/formats/BigEndian.h"
#include "io/formats/image/TexFile.h"

#include <unordered_map>

namespace diorama {
namespace {

struct Paletted {
    /// Each as the file has it: blue, green, red.
    std::vector<std::uint32_t> palette;
    std::string pixels;
};

std::optional<Paletted> paletted(const Image& image) {
    Paletted result;
    std::unordered_map<std::uint32_t, std::size_t> entries;
    for (const Colour colour : image.pixels) {
        const auto [entry, isNew] = entries.try_emplace(colour.b << 16 | colour.g << 8 | colour.r, entries.size());
        if (colour.a != 255 || entries.size() > 256) {
            return std::nullopt;
        }
        if (isNew) {
            result.palette.push_back(entry->first);
        }
        result.pixels += static_cast<char>(entry->second);
    }
    // The format does not say how a row of half bytes ends when the width is odd.
    const bool halves = entries.size() <= 16 && image.width % 2 == 0;
    result.palette.resize(halves ? 16 : 256);
    if (halves) {
        for (std::size_t at = 0; at < result.pixels.size(); at += 2) {
            result.pixels[at / 2] = static_cast<char>(result.pixels[at] << 4 | result.pixels[at + 1]);
        }
        result.pixels.resize(result.pixels.size() / 2);
    }
    return result;
}

} // namespace

std::string encodeTex(const Image& image) {
    const std::optional<Paletted> small = paletted(image);
    std::string_view pixels(reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(Colour));
    std::string bytes;
    appendBigEndian(bytes, texMagic, 4);
    appendBigEndian(bytes, 1, 1); // Deflated.
    appendBigEndian(bytes, static_cast<std::size_t>(small ? TexFormat::Palette : TexFormat::Rgba), 1);
    appendBigEndian(bytes, 1, 4); // One mip level.
    if (small) {
        pixels = small->pixels;
        appendBigEndian(bytes, small->palette.size(), 4);
        for (const std::uint32_t colour : small->palette) {
            appendBigEndian(bytes, colour, 3);
        }
    }
    const std::string packed = deflated(pixels);
    appendBigEndian(bytes, image.width, 2);
    appendBigEndian(bytes, image.height, 2);
    appendBigEndian(bytes, pixels.size(), 4);
    appendBigEndian(bytes, packed.size(), 4);
    return bytes + packed;
}

} // namespace diorama
