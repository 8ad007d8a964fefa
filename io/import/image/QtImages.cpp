#include "io/import/image/QtImages.h"

#include <QImage>

#include <algorithm>
#include <cstring>

namespace diorama {

Image toImage(const QImage& image) {
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    Image copy(rgba.width(), rgba.height());
    for (int y = 0; y < copy.height; ++y) {
        std::memcpy(static_cast<void*>(&copy.at(0, y)), rgba.constScanLine(y), copy.width * sizeof(Colour));
    }
    return copy;
}

QImage viewOf(const Image& image) {
    return {reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height, QImage::Format_RGBA8888};
}

Image resized(const Image& image, int width, int height) {
    const bool shrinks = width < image.width || height < image.height;
    return toImage(viewOf(image).scaled(width, height, Qt::IgnoreAspectRatio,
                                        shrinks ? Qt::SmoothTransformation : Qt::FastTransformation));
}

Image shrunkToFit(Image image, int side) {
    const int longest = std::max(image.width, image.height);
    if (longest <= side) {
        return image;
    }
    return resized(image, std::max(1, image.width * side / longest), std::max(1, image.height * side / longest));
}

Image rotated(const Image& image, int degrees) {
    return toImage(viewOf(image).transformed(QTransform().rotate(degrees)));
}

Image mirrored(const Image& image, bool across, bool down) {
    return toImage(viewOf(image).mirrored(across, down));
}

Image flipped(const Image& image, bool across, bool down, bool diagonally) {
    // A diagonal flip is a quarter turn and a flip across.
    return mirrored(rotated(image, diagonally ? 90 : 0), across != diagonally, down);
}

bool isBlank(const Image& image) {
    return std::ranges::all_of(image.pixels, [](Colour pixel) { return pixel.a == 0; });
}

void paste(Image& image, const Image& part, int left, int top) {
    for (int y = 0; y < part.height; ++y) {
        std::copy_n(&part.at(0, y), part.width, &image.at(left, top + y));
    }
}

void clearColour(Image& image, Colour key) {
    std::replace(image.pixels.begin(), image.pixels.end(), key, Colour{0, 0, 0, 0});
}

Image placeholderImage() {
    constexpr int side = 16;
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.at(x, y) = Colour::rgb((x / 4 + y / 4) % 2 == 0 ? 0xD040C0 : 0x302030);
        }
    }
    return image;
}

} // namespace diorama
