#pragma once

#include "engine/core/Colour.h"

#include <vector>

namespace diorama {

/// NAME.bright.png marks the pixels of NAME.png that no shade darkens.
constexpr const char* brightMaskEnding = ".bright.png";

/// Pixels in rows, from the top.
template <class Pixel>
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Bitmap() = default;
    Bitmap(int columns, int rows, Pixel fill = {})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    bool empty() const { return pixels.empty(); }

    /// What lies outside this bitmap becomes `outside`.
    Bitmap cropped(int left, int top, int columns, int rows, Pixel outside = {}) const {
        Bitmap part(columns, rows, outside);
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < columns; ++x) {
                if (contains(left + x, top + y)) {
                    part.at(x, y) = at(left + x, top + y);
                }
            }
        }
        return part;
    }

    bool operator==(const Bitmap&) const = default;
};

using Image = Bitmap<Colour>;
/// Each pixel is an entry of a palette.
using IndexedImage = Bitmap<std::uint8_t>;

} // namespace diorama
