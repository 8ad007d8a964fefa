#include "engine/make/Artwork.h"

#include <bit>
#include <unordered_map>

namespace diorama {

void Artwork::markBright(int x, int y) {
    if (bright.empty()) {
        bright = Image(image.width, image.height);
    }
    bright.at(x, y) = Colour::rgb(0xFFFFFF);
}

void Artwork::fitTo(const Palette& palette) {
    std::unordered_map<std::uint32_t, Colour> fitted;
    for (Colour& pixel : image.pixels) {
        if (pixel.a > 0) {
            const auto [entry, isNew] = fitted.try_emplace(std::bit_cast<std::uint32_t>(pixel));
            if (isNew) {
                entry->second = palette[palette.nearest(pixel)];
            }
            pixel = entry->second;
        }
    }
}

void Artwork::paste(const Artwork& other, int left, int top) {
    for (int y = 0; y < other.image.height; ++y) {
        for (int x = 0; x < other.image.width; ++x) {
            if (other.image.at(x, y).a > 0) {
                image.at(left + x, top + y) = other.image.at(x, y);
            }
            if (!other.bright.empty() && other.bright.at(x, y).r > 0) {
                markBright(left + x, top + y);
            }
        }
    }
}

} // namespace diorama
