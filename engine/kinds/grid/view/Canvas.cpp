#include "engine/kinds/grid/view/Canvas.h"

#include "engine/core/Font.h"
#include "engine/kinds/grid/view/raycaster/FaceRenderer.h"

#include <glm/glm.hpp>

namespace diorama::grid {

template <class Change>
void Canvas::change(glm::ivec2 corner, glm::ivec2 size, Change apply) {
    const glm::ivec2 low = glm::max(corner * zoom_, 0);
    const glm::ivec2 high = glm::min((corner + size) * zoom_, glm::ivec2(picture_.width, picture_.height));
    for (int y = low.y; y < high.y; ++y) {
        std::uint8_t* const row = &picture_.at(0, y);
        for (int x = low.x; x < high.x; ++x) {
            row[x] = apply(row[x]);
        }
    }
}

void Canvas::fill(glm::ivec2 corner, glm::ivec2 size, std::uint8_t entry) {
    change(corner, size, [entry](std::uint8_t) { return entry; });
}

void Canvas::darken(glm::ivec2 corner, glm::ivec2 size, int shades) {
    change(corner, size, [shade = art_.colormap().shade(shades)](std::uint8_t entry) { return shade[entry]; });
}

void Canvas::bevel(glm::ivec2 corner, glm::ivec2 size, Colour face, bool sunken) {
    const Colour lit = Colour::fromUnit(face.unit() * 1.2F + 0.14F);
    const Colour shaded = Colour::fromUnit(face.unit() * 0.45F);
    fill(corner, size, sunken ? lit : shaded);
    fill(corner, size - 1, sunken ? shaded : lit);
    fill(corner + 1, size - 2, face);
}

void Canvas::line(glm::vec2 from, glm::vec2 to, Colour colour) {
    const int steps = static_cast<int>(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y))) + 1;
    const std::uint8_t entry = art_.entry(colour);
    for (int step = 0; step <= steps; ++step) {
        fill(glm::floor(glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps))), {1, 1}, entry);
    }
}

void Canvas::stamp(const SpriteFrame* spriteFrame, glm::ivec2 foot, const std::uint8_t* colours) {
    if (spriteFrame == nullptr) {
        return;
    }
    const glm::ivec2 corner = (foot - glm::ivec2(spriteFrame->size.x / 2, spriteFrame->size.y)) * zoom_;
    const auto step = static_cast<std::uint32_t>(65536 / zoom_);
    Face column{.colours = colours != nullptr ? colours : art_.colormap().shade(0),
                .step = step,
                .lastTexel = static_cast<std::int16_t>(spriteFrame->size.y - 1),
                .shift = 16};
    for (int x = std::max(0, corner.x); x < std::min(picture_.width, corner.x + spriteFrame->size.x * zoom_); ++x) {
        const glm::ivec2 rows =
            glm::clamp(corner.y + spriteFrame->extents[(x - corner.x) / zoom_] * zoom_, 0, picture_.height);
        column.texels = spriteFrame->column((x - corner.x) / zoom_);
        column.along = static_cast<std::uint32_t>(rows.x - corner.y) * step;
        column.x = static_cast<std::int16_t>(x);
        column.top = static_cast<std::int16_t>(rows.x);
        column.bottom = static_cast<std::int16_t>(rows.y);
        drawMask(column, picture_);
    }
}

void Canvas::text(std::string_view words, glm::ivec2 at, Colour colour, float anchor, int scale) {
    const Font& font = Font::builtIn();
    at.x -= static_cast<int>(anchor * static_cast<float>(scale * font.width(words)));
    const std::uint8_t ink = art_.entry(colour);
    for (const char32_t character : Font::inDrawingOrder(words)) {
        const Font::Glyph& glyph = font.glyph(character);
        for (int y = 0; y < glyph.height; ++y) {
            // Large letters darken toward their feet, like cast metal.
            const std::uint8_t entry = art_.colormap().shade(scale > 1 ? y : 0)[ink];
            for (int x = 0; x < glyph.width; ++x) {
                if (glyph.at(x, y) != 0) {
                    fill(at + glm::ivec2(x, y) * scale + 1, glm::ivec2(scale), Palette::black);
                    fill(at + glm::ivec2(x, y) * scale, glm::ivec2(scale), entry);
                }
            }
        }
        at.x += glyph.width * scale;
    }
}

} // namespace diorama::grid
