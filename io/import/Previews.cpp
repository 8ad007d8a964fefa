#include "io/import/Previews.h"

#include "engine/core/Font.h"
#include "io/import/image/Blending.h"
#include "io/import/image/ColourReduction.h"
#include "io/import/image/QtImages.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

constexpr Colour clear{0, 0, 0, 0};

/// How many columns are clear at both of its sides.
int marginOf(const Image& picture) {
    int margin = picture.width;
    for (int at = 0; at < std::ssize(picture.pixels); ++at) {
        if (picture.pixels[at].a > 0) {
            margin = std::min({margin, at % picture.width, picture.width - 1 - at % picture.width});
        }
    }
    return margin;
}

/// At the left edge. It must fit.
void write(Image& picture, std::string_view text, int top) {
    int left = 0;
    for (const char32_t character : Font::inDrawingOrder(text)) {
        const Font::Glyph& glyph = Font::builtIn().glyph(character);
        for (int at = 0; at < std::ssize(glyph.pixels); ++at) {
            if (glyph.pixels[at] != 0) {
                picture.at(left + at % glyph.width, top + at / glyph.width) = Colour::rgb(0xC8CCD4);
            }
        }
        left += glyph.width;
    }
}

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

Image previewsTogether(std::size_t count, const std::function<Image(std::size_t)>& previewAt) {
    if (count == 1) {
        return previewAt(0);
    }
    const int shown = static_cast<int>(std::min<std::size_t>(count, 36));
    const int columns = static_cast<int>(std::ceil(std::sqrt(shown)));
    const int pitch = 960 / columns;
    Image picture(columns * pitch, (shown + columns - 1) / columns * pitch, clear);
    for (int index = 0; index < shown; ++index) {
        const Image part = shrunkToFit(previewAt(index), pitch - 12);
        paste(picture, part, index % columns * pitch + (pitch - part.width) / 2,
              index / columns * pitch + (pitch - part.height) / 2);
    }
    return picture;
}

Image spritePreview(const Image& sheet, const Properties& description, const Shading& shading) {
    constexpr int mostInLine = 16;
    constexpr int gap = 2;
    const glm::ivec2 frame(description["frame"].at(0).integer(), description["frame"].at(1).integer());
    const int rows = sheet.height / frame.y;
    const int facings = std::clamp(description["facings"].integer(1), 1, sheet.width / frame.x);
    // Frames are shown large enough to stand beside their captions.
    const int longest = std::max(frame.x, frame.y);
    const double zoom = longest > 160 ? 160.0 / longest : std::max(1, 48 / longest);
    const int height = std::max(1, static_cast<int>(frame.y * zoom));

    struct Line {
        std::string caption;
        std::vector<glm::ivec2> frames;
        int margin = 0;
        int width = 0;
    };
    std::multimap<int, Line> lines;
    for (const auto& [name, animation] : description["animations"].object()) {
        const int first = std::clamp(animation["first"].integer(), 0, rows - 1);
        Line line{name};
        for (int row = first; row < first + std::clamp(animation["count"].integer(1), 1, rows - first); ++row) {
            if (line.frames.size() == mostInLine) {
                lines.emplace(first, line);
                line = {};
            }
            line.frames.emplace_back(0, row);
        }
        lines.emplace(first, std::move(line));
    }
    if (facings > 1 || lines.empty()) {
        Line& round = lines.emplace(rows, Line())->second;
        for (int facing = 0; facing < std::min(facings, mostInLine); ++facing) {
            round.frames.emplace_back(facing, 0);
        }
    }

    // A frame is as wide as the widest pose, so each line leaves out the margins that all its frames have.
    const int pitch = std::max(height, Font::lineHeight) + gap;
    int left = 0;
    int widest = 0;
    for (auto& [row, line] : lines) {
        line.caption.resize(std::min<std::size_t>(line.caption.size(), 24));
        left = std::max(left, Font::builtIn().width(line.caption) + 3 * gap);
        line.margin = (frame.x - 1) / 2;
        for (const glm::ivec2 place : line.frames) {
            line.margin =
                std::min(line.margin, marginOf(sheet.cropped(place.x * frame.x, place.y * frame.y, frame.x, frame.y)));
        }
        line.width = std::max(1, static_cast<int>((frame.x - 2 * line.margin) * zoom));
        widest = std::max(widest, static_cast<int>(line.frames.size()) * (line.width + gap));
    }
    Image picture(left + widest, static_cast<int>(lines.size()) * pitch, clear);
    int top = 0;
    for (const auto& [row, line] : lines) {
        write(picture, line.caption, top + (pitch - Font::lineHeight) / 2);
        for (int column = 0; column < std::ssize(line.frames); ++column) {
            const glm::ivec2 corner = line.frames[column] * frame;
            const Image pose = sheet.cropped(corner.x + line.margin, corner.y, frame.x - 2 * line.margin, frame.y);
            Image tile(line.width, height, Colour::rgb(0x3A3F4A));
            blendOnto(tile, fittedPreview(resized(pose, line.width, height), shading));
            paste(picture, tile, left + column * (line.width + gap), top);
        }
        top += pitch;
    }
    return picture;
}

} // namespace diorama
