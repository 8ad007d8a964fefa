#include "engine/kinds/grid/view/raycaster/PlaneRenderer.h"

#include "engine/kinds/grid/view/raycaster/CellWalk.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace diorama::grid {
namespace {

constexpr int runLength = PlaneRenderer::runLength;
constexpr int fractionBits = 22;

/// X and y in the two halves of one number, so that one addition steps both.
std::uint64_t packed(glm::vec2 point) {
    const auto fixed = [](float value) {
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(value * (1 << fractionBits)));
    };
    return (fixed(point.x) << 32) + fixed(point.y);
}

/// The multiplication brings the top six bits of each fraction side by side.
std::size_t texelAt(std::uint64_t packedPoint) {
    static_assert(textureSide == 64 && fractionBits == 22);
    return static_cast<std::size_t>((packedPoint & 0x003F0000003F0000) * 0x1000000400 >> 52);
}

/// Calls `drawRun(x, count)` for runs that cover the pixels from `left` to `right`, and none from `width` on.
template <class DrawRun>
inline void forEachRun(std::ptrdiff_t left, std::ptrdiff_t right, std::ptrdiff_t width, DrawRun drawRun) {
    std::ptrdiff_t x = left;
    for (const std::ptrdiff_t end = std::min(right, width - runLength + 1); x < end; x += runLength) {
        drawRun(x, std::integral_constant<int, runLength>());
    }
    for (; x < right; ++x) {
        drawRun(x, std::integral_constant<int, 1>());
    }
}

/// A span of a plane, from its left end.
struct TexturedSpan {
    std::uint8_t* pixels;
    std::ptrdiff_t length;
    /// How many pixels there are to the picture's edge.
    std::ptrdiff_t room;
    const Texel* texels;
    glm::vec2 start;
    glm::vec2 step;
    std::uint64_t scroll;
    TintedColormaps::InFog colours;
};

inline void drawShaded(const TexturedSpan& span, std::uint64_t start, std::uint64_t step, std::ptrdiff_t left,
                       std::ptrdiff_t right, const std::uint8_t* colours) {
    std::uint8_t* const pixels = span.pixels;
    const Texel* const texels = span.texels;
    std::uint64_t at = start + step * static_cast<std::uint64_t>(left);
    forEachRun(left, right, span.room, [&](std::ptrdiff_t x, auto count) {
#pragma GCC unroll 4
        for (int pixel = 0; pixel < decltype(count)::value; ++pixel, at += step) {
            pixels[x + pixel] = colours[texels[texelAt(at)]];
        }
    });
}

/// Each cell has its own light, up to its very edge.
void drawCellByCell(const TexturedSpan span, const LightMap& light, const Dips& dips) {
    const Luxel* const luxels = light.luxels().pixels.data();
    const std::uint64_t start = packed(span.start) + span.scroll;
    const std::uint64_t step = packed(span.step);
    const auto last = static_cast<float>(span.length - 1);
    CellWalk walk(span.start, span.step, light.luxels().width);
    for (std::ptrdiff_t x = 0; x < span.length; walk.advance()) {
        const std::ptrdiff_t end = static_cast<int>(std::min(walk.exit(), last)) + 1;
        const Luxel luxel = luxels[walk.index];
        drawShaded(span, start, step, x, end, span.colours[luxel.shade + dips[luxel.wave]]);
        x = end;
    }
}

void drawSoftly(const TexturedSpan span, const LightMap& light, const Dips& dips) {
    const Luxel* const luxels = light.luxels().pixels.data();
    const std::uint64_t lastLuxel = light.luxels().pixels.size() - 1;
    const auto luxelsARow = static_cast<std::uint64_t>(light.luxels().width);
    const int shift = fractionBits - light.detail();
    const std::uint64_t step = packed(span.step);
    const std::uint64_t toLuxel = step - span.scroll;
    std::uint64_t at = packed(span.start) + span.scroll;
    forEachRun(0, span.length, span.room, [&](std::ptrdiff_t x, auto count) {
        const std::uint64_t middle = at + toLuxel;
        const std::uint64_t index =
            (static_cast<std::uint32_t>(middle) >> shift) * luxelsARow + (middle >> 32 >> shift);
        const Luxel& luxel = luxels[std::min(index, lastLuxel)];
        const std::uint8_t* const colours = span.colours[luxel.shade + dips[luxel.wave]];
#pragma GCC unroll 4
        for (int pixel = 0; pixel < decltype(count)::value; ++pixel, at += step) {
            span.pixels[x + pixel] = colours[span.texels[texelAt(at)]];
        }
    });
}

} // namespace

int PlaneRenderer::skyRowAt(float slope, int height) {
    const float down = std::abs(1 - slope / skyHeight);
    return std::min(height - 1, static_cast<int>(down * static_cast<float>(height)));
}

void PlaneRenderer::draw(const RenderCells& cells, const LightMap& light, TintedColormaps& colormaps,
                         const Projection& view, const Columns& columns, const Backdrop& backdrop,
                         IndexedImage& picture) {
    aimAtSky(view, picture.width, backdrop.sky.width);
    findSpans(columns, picture.width, view.rows);
    for (const Span span : spans_) {
        std::uint8_t* const pixels = &picture.at(span.left, span.row);
        const std::ptrdiff_t length = span.right - span.left;
        const std::ptrdiff_t room = picture.width - span.left;
        const float slope = view.slopeOf(span.row);
        if (span.plane == RenderCells::beyond) {
            std::fill_n(pixels, length, backdrop.beyond);
            continue;
        }
        if (span.plane == RenderCells::sky) {
            const std::uint8_t* const row = &backdrop.sky.at(0, skyRowAt(slope, backdrop.sky.height));
            const std::uint16_t* const skyColumns = &skyColumns_[span.left];
            forEachRun(0, length, room, [=](std::ptrdiff_t x, auto count) {
#pragma GCC unroll 4
                for (int pixel = 0; pixel < decltype(count)::value; ++pixel) {
                    pixels[x + pixel] = row[skyColumns[x + pixel]];
                }
            });
            continue;
        }
        const RenderCells::Plane& plane = cells.planes()[span.plane];
        const TextureMoment& texture = cells.texture(plane.texture);
        const float depth = (plane.height - view.eyeHeight) / slope;
        const TexturedSpan textured{pixels,
                                    length,
                                    room,
                                    texture.texels,
                                    glm::max(view.localEye + view.rayAt(span.left) * depth, 0.0F),
                                    view.rayStep * depth,
                                    packed(glm::vec2(texture.shift) / float{textureSide}),
                                    colormaps.inFog(view.fogAt(depth))};
        if (plane.isAloft) {
            drawShaded(textured, packed(textured.start) + textured.scroll, packed(textured.step), 0, length,
                       textured.colours[light.aloft().shade]);
        } else if (light.isSoft()) {
            drawSoftly(textured, light, view.dips);
        } else {
            drawCellByCell(textured, light, view.dips);
        }
    }
}

void PlaneRenderer::aimAtSky(const Projection& view, int width, int skyWidth) {
    if (static_cast<int>(bearings_.size()) != width || bearingsFocalLength_ != view.focalLength) {
        const float middle = static_cast<float>(width - 1) / 2;
        skyColumns_.resize(width);
        bearings_.resize(width);
        bearingsFocalLength_ = view.focalLength;
        for (int x = 0; x < width; ++x) {
            bearings_[x] = std::atan((static_cast<float>(x) - middle) / view.focalLength) / glm::two_pi<float>();
        }
    }
    const float turn = glm::fract(view.angle / glm::two_pi<float>()) + 1;
    for (int x = 0; x < width; ++x) {
        const float round = (turn + bearings_[x]) * skyRepeats;
        const float part = round - static_cast<float>(static_cast<int>(round));
        skyColumns_[x] =
            static_cast<std::uint16_t>(std::min(skyWidth - 1, static_cast<int>(part * static_cast<float>(skyWidth))));
    }
}

// A row's span ends wherever one column shows another plane there than the last did.
void PlaneRenderer::findSpans(const Columns& columns, int width, int rows) {
    const Strip past{rows, RenderCells::noPlane};
    spanStarts_.assign(rows, 0);
    spans_.clear();
    for (int x = 1; x <= width; ++x) {
        const Strip* before = columns.stripsOf(x - 1).data();
        const Strip* now = x < width ? columns.stripsOf(x).data() : &past;
        for (int row = 0; row < rows;) {
            const int end = std::min(before->bottom, now->bottom);
            for (; row < end && before->plane != now->plane; ++row) {
                if (before->plane != RenderCells::noPlane) {
                    spans_.push_back({before->plane, static_cast<std::int16_t>(row), spanStarts_[row],
                                      static_cast<std::int16_t>(x)});
                }
                spanStarts_[row] = static_cast<std::int16_t>(x);
            }
            row = end;
            before += before->bottom == end ? 1 : 0;
            now += now->bottom == end ? 1 : 0;
        }
    }
}

} // namespace diorama::grid
