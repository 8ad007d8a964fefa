#include "engine/kinds/grid/view/raycaster/PlaneRenderer.h"

#include "engine/kinds/grid/view/raycaster/CellWalk.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace diorama::grid {
namespace {

constexpr int runLength = PlaneRenderer::runLength;
constexpr int fractionBits = 22;

using Lanes [[gnu::vector_size(16)]] = std::uint32_t;
using LanePairs [[gnu::vector_size(16)]] = std::uint64_t;

glm::uvec2 fixedFrom(glm::vec2 point) {
    return glm::ivec2(point * float{1 << fractionBits});
}

/// The places on a texture of a run of pixels, side by side.
struct Run {
    Lanes x;
    Lanes y;

    Run(glm::uvec2 at, glm::uvec2 step)
        : x{at.x, at.x + step.x, at.x + 2 * step.x, at.x + 3 * step.x},
          y{at.y, at.y + step.y, at.y + 2 * step.y, at.y + 3 * step.y} {}

    void advance(glm::uvec2 by) {
        x += by.x;
        y += by.y;
    }

    template <int Count>
    void draw(std::uint8_t* pixels, const Texel* texels, const std::uint8_t* colours) const {
        static_assert(textureSide == 64 && fractionBits == 22 && runLength == 4);
        const auto pairs = reinterpret_cast<LanePairs>((x >> 10 & 0xFC0) | (y >> 16 & 0x3F));
#pragma GCC unroll 4
        for (int pixel = 0; pixel < Count; ++pixel) {
            pixels[pixel] = colours[texels[static_cast<std::uint32_t>(pairs[pixel / 2] >> pixel % 2 * 32)]];
        }
    }
};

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

    TintedColormaps::InFog colours;
};

inline void drawShaded(const TexturedSpan& span, Run run, glm::uvec2 step, std::ptrdiff_t left, std::ptrdiff_t right,
                       const std::uint8_t* colours) {
    run.advance(step * static_cast<unsigned>(left));
    forEachRun(left, right, span.room, [&](std::ptrdiff_t x, auto count) {
        run.draw<count>(span.pixels + x, span.texels, colours);
        run.advance(step * unsigned{count});
    });
}

/// Each cell has its own light, up to its very edge.
inline void drawCellByCell(const TexturedSpan& span, const Run& run, glm::uvec2 step, const LightMap& light,
                           const Dips& dips) {
    const Luxel* const luxels = light.luxels().pixels.data();
    const auto shadeOf = [&](int index) { return luxels[index].shade + dips[luxels[index].wave]; };
    const auto last = static_cast<float>(span.length - 1);
    CellWalk walk(span.start, span.step, light.luxels().width);
    for (std::ptrdiff_t x = 0; x < span.length;) {
        const int shade = shadeOf(walk.index);
        do {
            walk.advance();
        } while (walk.entry < last && shadeOf(walk.index) == shade);
        const std::ptrdiff_t end = static_cast<int>(std::min(walk.entry, last)) + 1;
        drawShaded(span, run, step, x, end, span.colours[shade]);
        x = end;
    }
}

inline void drawSoftly(const TexturedSpan& span, Run run, glm::uvec2 step, const LightMap& light, const Dips& dips) {
    const Luxel* const luxels = light.luxels().pixels.data();
    const auto lastLuxel = static_cast<unsigned>(light.luxels().pixels.size() - 1);
    const auto luxelsARow = static_cast<unsigned>(light.luxels().width);
    const int shift = fractionBits - light.detail();
    glm::uvec2 middle = fixedFrom(span.start) + step;
    forEachRun(0, span.length, span.room, [&](std::ptrdiff_t x, auto count) {
        const Luxel& luxel = luxels[std::min((middle.y >> shift) * luxelsARow + (middle.x >> shift), lastLuxel)];
        run.draw<count>(span.pixels + x, span.texels, span.colours[luxel.shade + dips[luxel.wave]]);
        run.advance(step * unsigned{count});
        middle += step * unsigned{count};
    });
}

} // namespace

int PlaneRenderer::skyRowAt(float slope, int height) {
    return std::min(height - 1, static_cast<int>((1 - slope / skyHeight) * static_cast<float>(height)));
}

std::uint8_t PlaneRenderer::zenithOf(const IndexedImage& sky) {
    std::array<int, Palette::size> counts{};
    for (int x = 0; x < sky.width; ++x) {
        ++counts[sky.at(x, 0)];
    }
    return static_cast<std::uint8_t>(std::max_element(counts.begin(), counts.end()) - counts.begin());
}

[[gnu::flatten]] void PlaneRenderer::draw(const RenderCells& cells, const LightMap& light, TintedColormaps& colormaps,
                                          const Projection& view, const Columns& columns, const Backdrop& backdrop,
                                          IndexedImage& picture) {
    aimAtSky(view, picture.width, backdrop);
    findSpans(columns, picture.width, view.rows);
    const std::uint8_t zenith = view.slopeOf(0) > skyHeight ? zenithOf(backdrop.sky) : 0;
    depthsAWall_.resize(view.rows);
    for (int row = 0; row < view.rows; ++row) {
        depthsAWall_[row] = 1 / view.slopeOf(row);
    }
    for (const Span span : std::span(spans_).first(spanCount_)) {
        std::uint8_t* const pixels = &picture.at(span.left, span.row);
        const std::ptrdiff_t length = span.right - span.left;
        const std::ptrdiff_t room = picture.width - span.left;
        if (span.plane == RenderCells::beyond) {
            std::fill_n(pixels, length, backdrop.beyond);
            continue;
        }
        if (span.plane == RenderCells::sky && view.slopeOf(span.row) > skyHeight) {
            std::fill_n(pixels, length, zenith);
            continue;
        }
        if (span.plane == RenderCells::sky) {
            const std::uint8_t* const row = &backdrop.sky.at(0, skyRowAt(view.slopeOf(span.row), backdrop.sky.height));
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
        const float depth = (plane.height - view.eyeHeight) * depthsAWall_[span.row];
        const TexturedSpan textured{pixels,
                                    length,
                                    room,
                                    texture.texels,
                                    glm::max(view.localEye + view.rayAt(span.left) * depth, 0.0F),
                                    view.rayStep * depth,

                                    colormaps.inFog(view.fogAt(depth))};
        const glm::uvec2 step = fixedFrom(textured.step);
        const Run run(fixedFrom(textured.start) + (glm::uvec2(texture.shift) << 16U), step);
        if (plane.isAloft) {
            drawShaded(textured, run, step, 0, length, textured.colours[light.aloft().shade]);
        } else if (light.isSoft()) {
            drawSoftly(textured, run, step, light, view.dips);
        } else {
            drawCellByCell(textured, run, step, light, view.dips);
        }
    }
}

void PlaneRenderer::aimAtSky(const Projection& view, int width, const Backdrop& backdrop) {
    const int skyWidth = backdrop.sky.width;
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
        const float round = (turn + bearings_[x]) * static_cast<float>(backdrop.skyRepeats);
        const float part = round - static_cast<float>(static_cast<int>(round));
        skyColumns_[x] =
            static_cast<std::uint16_t>(std::min(skyWidth - 1, static_cast<int>(part * static_cast<float>(skyWidth))));
    }
}

// A row's span ends wherever one column shows another plane there than the last did.
[[gnu::noinline]] void PlaneRenderer::findSpans(const Columns& columns, int width, int rows) {
    const Strip past{rows, RenderCells::noPlane};
    spanStarts_.assign(rows, 0);
    std::int16_t* const starts = spanStarts_.data();
    spanCount_ = 0;
    for (int x = 1; x <= width; ++x) {
        if (spans_.size() <= spanCount_ + rows) {
            spans_.resize(2 * (spanCount_ + rows));
        }
        Span* next = &spans_[spanCount_];
        const Strip* before = &columns.strips[columns.starts[x - 1].strip];
        const Strip* now = x < width ? &columns.strips[columns.starts[x].strip] : &past;
        for (int row = 0; row < rows;) {
            const int end = std::min(before->bottom, now->bottom);
            const int plane = before->plane;
            for (row = plane != now->plane ? row : end; row < end; ++row) {
                *next = {plane, static_cast<std::int16_t>(row), starts[row], static_cast<std::int16_t>(x)};
                next += plane != RenderCells::noPlane ? 1 : 0;
                starts[row] = static_cast<std::int16_t>(x);
            }
            before += before->bottom == end ? 1 : 0;
            now += now->bottom == end ? 1 : 0;
        }
        spanCount_ = static_cast<std::size_t>(next - spans_.data());
    }
}

} // namespace diorama::grid
