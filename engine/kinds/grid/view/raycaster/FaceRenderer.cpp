#include "engine/kinds/grid/view/raycaster/FaceRenderer.h"

#include <algorithm>

namespace diorama::grid {

void drawFaces(std::span<const Face> faces, IndexedImage& picture) {
    const std::ptrdiff_t pitch = picture.width;
    std::uint8_t* const pixels = picture.pixels.data();
    for (const Face& face : faces) {
        const Texel* const texels = face.texels;
        const std::uint8_t* const colours = face.colours;
        const std::uint32_t step = face.step;
        std::uint32_t along = face.along;
        std::uint8_t* pixel = pixels + face.top * pitch + face.x;
#pragma GCC unroll 4
        for (int left = face.bottom - face.top; left > 0; --left, along += step, pixel += pitch) {
            *pixel = colours[texels[along >> 26]];
        }
    }
}

void drawMask(const Face& mask, IndexedImage& picture) {
    const Face face = mask;
    const std::ptrdiff_t pitch = picture.width;
    std::uint32_t along = face.along;
    std::uint8_t* pixel = picture.pixels.data() + std::min<int>(face.top, picture.height - 1) * pitch + face.x;
    const auto draw = [&](auto rowOf) {
#pragma GCC unroll 2
        for (int left = face.bottom - face.top; left > 0; --left, along += face.step, pixel += pitch) {
            const Texel texel = face.texels[rowOf()];
            // A choice of address, which needs no branch.
            std::uint8_t unseen = 0;
            *(texel != 0 ? pixel : &unseen) = face.colours[texel];
        }
    };
    if (face.shift == 26) {
        draw([&] { return along >> 26; });
    } else {
        draw([&] { return std::min<std::uint32_t>(along >> 16, face.lastTexel); });
    }
}

} // namespace diorama::grid
