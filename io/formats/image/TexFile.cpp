#include "io/formats/image/TexFile.h"

#include "io/archive/Inflate.h"
#include "io/formats/BigEndian.h"
#include "io/formats/image/ImageSize.h"

#include <array>

namespace diorama {
namespace {

struct Layout {
    TexFormat format = TexFormat::Rgba;
    std::vector<Colour> palette;

    std::size_t bitsPerPixel() const {
        constexpr std::array<std::size_t, 3> bits{24, 32, 16};
        if (format == TexFormat::Palette) {
            return palette.size() == 16 ? 4 : 8;
        }
        return bits[static_cast<std::size_t>(format)];
    }

    Colour pixel(const std::uint8_t* data, std::size_t index) const {
        const std::uint8_t* at = data + index * bitsPerPixel() / 8;
        switch (format) {
        case TexFormat::Rgb:
            return {at[0], at[1], at[2]};
        case TexFormat::Rgba:
            return {at[0], at[1], at[2], at[3]};
        case TexFormat::Rgb565:
            return Colour::fromUnit(
                {(at[0] >> 3) / 31.0, ((at[0] & 7) << 3 | at[1] >> 5) / 63.0, (at[1] & 31) / 31.0, 1});
        case TexFormat::Palette:
            break;
        }
        if (palette.size() == 16) {
            return palette[index % 2 == 0 ? *at >> 4 : *at & 15];
        }
        return palette[*at];
    }
};

auto damaged() {
    return fail(Message::tr("the image is damaged or cut off"));
}

Result<std::vector<Colour>> readPalette(BigEndianReader& reader) {
    const std::uint32_t size = reader.number(4);
    if (size != 16 && size != 256) {
        return damaged();
    }
    std::vector<Colour> palette(size);
    for (Colour& colour : palette) {
        colour = Colour::rgb(reader.number(3));
        std::swap(colour.r, colour.b);
    }
    return palette;
}

} // namespace

bool isTex(std::string_view bytes) {
    return BigEndianReader(bytes).number(4) == texMagic;
}

Result<Image> decodeTex(std::string_view bytes) {
    BigEndianReader reader(bytes);
    reader.take(4);
    const std::uint32_t compression = reader.number(1);
    Layout layout{static_cast<TexFormat>(reader.number(1)), {}};
    if (reader.number(4) == 0 || compression > 1 || layout.format > TexFormat::Palette) {
        return damaged();
    }
    if (layout.format == TexFormat::Palette) {
        DIORAMA_TRY(palette, readPalette(reader));
        layout.palette = std::move(palette);
    }
    const int width = static_cast<int>(reader.number(2));
    const int height = static_cast<int>(reader.number(2));
    DIORAMA_CHECK(checkImageSize(width, height));
    const std::size_t count = static_cast<std::size_t>(width) * height;
    const std::size_t size = reader.number(4);
    const std::string_view stored = reader.take(compression == 1 ? reader.number(4) : size);
    if (reader.isCutOff() || count == 0 || size < (std::uint64_t{count} * layout.bitsPerPixel() + 7) / 8 ||
        size > count * 4) {
        return damaged();
    }
    DIORAMA_TRY(pixels, compression == 1 ? inflated(stored, size) : std::string(stored));
    Image image(width, height);
    for (std::size_t index = 0; index < count; ++index) {
        image.pixels[index] = layout.pixel(reinterpret_cast<const std::uint8_t*>(pixels.data()), index);
    }
    return image;
}

} // namespace diorama
