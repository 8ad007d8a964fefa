#include "engine/kinds/planet/view/RoundTypeface.h"

#include <algorithm>

namespace diorama::planet {
namespace {

constexpr int pixelsToDot = 4;
/// Around each glyph, in dots.
constexpr int glyphMargin = 1;

/// Between the middles of two dots.
void drawStroke(Image& atlas, glm::vec2 from, glm::vec2 to) {
    constexpr float pen = 0.58F * pixelsToDot;
    const glm::vec2 start = (from + 0.5F) * float{pixelsToDot};
    const glm::vec2 along = (to - from) * float{pixelsToDot};
    const glm::ivec2 low(glm::min(start, start + along) - pen - 1.0F);
    const glm::ivec2 high(glm::max(start, start + along) + pen + 1.0F);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 away = glm::vec2(x, y) + 0.5F - start;
            const float share = std::clamp(glm::dot(away, along) / std::max(glm::dot(along, along), 1.0F), 0.0F, 1.0F);
            const float ink = std::clamp(pen + 0.5F - glm::length(away - along * share), 0.0F, 1.0F);
            atlas.at(x, y).a = std::max(atlas.at(x, y).a, static_cast<std::uint8_t>(255 * ink));
        }
    }
}

/// Joins each dot of a glyph to those beside it.
void traceGlyph(const Image& dots, const Typeface::Glyph& glyph, Image& atlas, glm::ivec2 corner) {
    const auto isInk = [&](glm::ivec2 dot) {
        return glm::clamp(dot, glm::ivec2(0), glyph.size - 1) == dot &&
               dots.at(glyph.corner.x + dot.x, glyph.corner.y + dot.y).a > 127;
    };
    for (int index = 0; index < glyph.size.x * glyph.size.y; ++index) {
        const glm::ivec2 dot(index % glyph.size.x, index / glyph.size.x);
        for (const glm::ivec2 step :
             {glm::ivec2(0), glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(1), glm::ivec2(-1, 1)}) {
            const bool cutsCorner =
                step.x * step.y != 0 && (isInk({dot.x + step.x, dot.y}) || isInk({dot.x, dot.y + 1}));
            if (isInk(dot) && isInk(dot + step) && !cutsCorner) {
                drawStroke(atlas, corner + dot, corner + dot + step);
            }
        }
    }
}

Typeface withRoundPen(const Typeface& pixels) {
    constexpr int columns = 24;
    glm::ivec2 cell(0);
    for (const auto& entry : pixels.glyphs) {
        cell = glm::max(cell, entry.second.size + 2 * glyphMargin + 1);
    }
    const int rows = static_cast<int>(pixels.glyphs.size()) / columns + 1;
    Typeface round{
        Image(columns * cell.x * pixelsToDot, rows * cell.y * pixelsToDot, Colour::rgb(0xFFFFFF, 0)), pixelsToDot, {}};
    // The first cell is solid, for shapes.
    for (int index = 0; index < cell.x * cell.x * 4; ++index) {
        round.atlas.at(index % (2 * cell.x), index / (2 * cell.x)).a = 255;
    }
    int place = 1;
    for (const auto& entry : pixels.glyphs) {
        const Typeface::Glyph& glyph = entry.second;
        const glm::ivec2 corner = glm::ivec2(place % columns, place / columns) * cell;
        traceGlyph(pixels.atlas, glyph, round.atlas, corner + glyphMargin);
        round.glyphs[entry.first] = {corner * pixelsToDot, (glyph.size + 2 * glyphMargin) * pixelsToDot,
                                     (glyph.offset - glyphMargin) * pixelsToDot, glyph.advance * pixelsToDot};
        ++place;
    }
    return round;
}

} // namespace

std::shared_ptr<const Typeface> smoothed(const std::shared_ptr<const Typeface>& typeface) {
    if (typeface != Typeface::builtIn()) {
        return typeface;
    }
    static const auto round = std::make_shared<const Typeface>(withRoundPen(*typeface));
    return round;
}

} // namespace diorama::planet
