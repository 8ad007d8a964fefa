#include "io/import/Previews.h"

#include "io/import/image/ColourReduction.h"
#include "io/import/image/QtImages.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

constexpr Colour clear{0, 0, 0, 0};

} // namespace

Value::List hexCodes(std::span<const Colour> colours) {
    Value::List codes;
    for (const Colour colour : colours) {
        codes.emplace_back(colour.hex());
    }
    return codes;
}

Image swatchesPreview(std::span<const Colour> colours) {
    const int count = static_cast<int>(colours.size());
    const int columns = std::clamp(static_cast<int>(std::ceil(std::sqrt(count))), 1, 16);
    Image picture(columns, std::max(1, (count + columns - 1) / columns), clear);
    std::copy(colours.begin(), colours.end(), picture.pixels.begin());
    return picture;
}

Image waveformPreview(const Sound& sound) {
    Image picture(256, 128, clear);
    const auto rowOf = [&](int sample) { return (32'767 - sample) * picture.height / 65'536; };
    for (int x = 0; x < picture.width && !sound.samples.empty(); ++x) {
        const std::size_t first = sound.samples.size() * x / picture.width;
        const std::size_t last = std::max(first + 1, sound.samples.size() * (x + 1) / picture.width);
        const auto [low, high] = std::minmax_element(sound.samples.data() + first, sound.samples.data() + last);
        for (int y = rowOf(std::max<int>(*high, 0)); y <= rowOf(std::min<int>(*low, 0)); ++y) {
            picture.at(x, y) = Colour::rgb(0x4C9FD8);
        }
    }
    return picture;
}

Image fittedPreview(Image image, const Shading& shading) {
    const std::span<const Colour> opaque = std::span(shading.palette.colours()).subspan(Palette::black);
    const IndexedImage indexed = indexedWith(image, opaque, shading.dither);
    for (std::size_t at = 0; at < image.pixels.size(); ++at) {
        image.pixels[at] = image.pixels[at].a < 128 ? clear : opaque[indexed.pixels[at]];
    }
    return image;
}

Image framesPreview(const Image& sheet, int frameWidth, int frameHeight) {
    const int frames = std::clamp(sheet.height / frameHeight, 1, 64);
    const int columns = static_cast<int>(std::ceil(std::sqrt(frames)));
    Image picture(columns * frameWidth, (frames + columns - 1) / columns * frameHeight, clear);
    for (int frame = 0; frame < frames; ++frame) {
        paste(picture, sheet.cropped(0, frame * frameHeight, frameWidth, frameHeight, clear),
              frame % columns * frameWidth, frame / columns * frameHeight);
    }
    return picture;
}

} // namespace diorama
