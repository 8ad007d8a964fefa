#include "io/formats/image/ImageFile.h"

#include "io/archive/PackedAssets.h"
#include "io/formats/Stb.h"
#include "io/formats/image/ImageSize.h"
#include "io/formats/image/TexFile.h"

#include <cstring>
#include <memory>

namespace diorama {

Result<Image> decodeImage(std::string_view bytes) {
    if (bytes.starts_with(packedImageMagic)) {
        return unpackImage(bytes);
    }
    if (isTex(bytes)) {
        return decodeTex(bytes);
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) {
        return fail(Message::tr("this is not a PNG or .tex image"));
    }
    DIORAMA_CHECK(checkImageSize(width, height));
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &width, &height, nullptr, 4), stbi_image_free);
    if (!pixels) {
        return fail(Message::tr("the image is damaged or cut off"));
    }
    Image image(width, height);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Colour));
    return image;
}

std::string encodePng(const Image& image) {
    std::string bytes;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0);
    return bytes;
}

} // namespace diorama
