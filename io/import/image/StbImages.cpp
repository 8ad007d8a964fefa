#include "io/import/image/StbImages.h"

#include "io/formats/image/ImageSize.h"

// A copy of its own, so that the player's stays small.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_PNM
#define STBI_ONLY_PSD
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb/stb_image.h>

#include <cstring>

namespace diorama {
namespace {

struct Header {
    explicit Header(std::string_view bytes)
        : data(reinterpret_cast<const stbi_uc*>(bytes.data())), size(static_cast<int>(bytes.size())) {
        isKnown = stbi_info_from_memory(data, size, &width, &height, &channels) != 0 && width > 0 && height > 0;
    }

    const stbi_uc* data;
    int size;
    int width = 0;
    int height = 0;
    int channels = 0;
    bool isKnown = false;
};

} // namespace

Result<Image> decodeTgaOrPsd(std::string_view bytes) {
    Header file(bytes);
    if (!file.isKnown) {
        return fail(Message::tr("this is no picture of a format that Diorama reads"));
    }
    DIORAMA_CHECK(checkImageSize(file.width, file.height));
    // A run in these formats is at most 128 pixels long, and stb would fill out a file that is cut off.
    const bool isWhole = std::int64_t{file.width} * file.height <= std::int64_t{file.size} * 128;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        isWhole ? stbi_load_from_memory(file.data, file.size, &file.width, &file.height, nullptr, 4) : nullptr,
        stbi_image_free);
    if (!pixels) {
        return fail(Message::tr("the image is damaged or cut off"));
    }
    Image image(file.width, file.height);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Colour));
    return image;
}

Bitmap<std::uint16_t> decodeDeepGrey(std::string_view bytes) {
    Header file(bytes);
    if (!file.isKnown || !checkImageSize(file.width, file.height) ||
        stbi_is_16_bit_from_memory(file.data, file.size) == 0) {
        return {};
    }
    const std::size_t count = std::size_t{1} * file.width * file.height;
    if (bytes.starts_with("P5") && bytes.size() > 2 * count) {
        // stb takes a PGM's two bytes in the wrong order. They end the file.
        Bitmap<std::uint16_t> grey(file.width, file.height);
        const stbi_uc* first = file.data + bytes.size() - 2 * count;
        for (std::size_t at = 0; at < count; ++at) {
            grey.pixels[at] = static_cast<std::uint16_t>(first[2 * at] << 8 | first[2 * at + 1]);
        }
        return grey;
    }
    const std::unique_ptr<stbi_us, void (*)(void*)> samples(
        bytes.starts_with("\x89PNG")
            ? stbi_load_16_from_memory(file.data, file.size, &file.width, &file.height, nullptr, 1)
            : nullptr,
        stbi_image_free);
    Bitmap<std::uint16_t> grey = samples ? Bitmap<std::uint16_t>(file.width, file.height) : Bitmap<std::uint16_t>();
    std::copy_n(samples.get(), grey.pixels.size(), grey.pixels.begin());
    return grey;
}

} // namespace diorama
