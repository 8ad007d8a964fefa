#pragma once

#include "engine/core/Image.h"

class QImage;

namespace diorama {

Image toImage(const QImage& image);
/// Shares the pixels, which must outlive it.
QImage viewOf(const Image& image);
/// Shrinks smoothly, and enlarges with square pixels.
Image resized(const Image& image, int width, int height);
/// No larger than `side` either way.
Image shrunkToFit(Image image, int side);
/// Clockwise, by a multiple of 90.
Image rotated(const Image& image, int degrees);
Image mirrored(const Image& image, bool across, bool down = false);
/// As editors of tiles flip one: first about its diagonal.
Image flipped(const Image& image, bool across, bool down, bool diagonally);
bool isBlank(const Image& image);

/// `part` must fit.
void paste(Image& image, const Image& part, int left, int top);
void clearColour(Image& image, Colour key);
/// Stands for an image that is missing.
Image placeholderImage();

} // namespace diorama
