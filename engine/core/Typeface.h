#pragma once

#include "engine/core/Image.h"
#include "engine/core/Value.h"

#include <glm/vec2.hpp>
#include <map>
#include <memory>

namespace diorama {

/// The letters that a game draws its text in: the pixel font, or those that were baked from a designer's font.
/// Lengths are in dots, of which a line has `Font::lineHeight`.
struct Typeface {
    /// In the atlas's pixels.
    struct Glyph {
        glm::ivec2 corner{};
        glm::ivec2 size{};
        /// From the pen, at the line's top.
        glm::ivec2 offset{};
        float advance = 0;
    };

    static const std::shared_ptr<const Typeface>& builtIn();
    /// `table` is what `table()` gave.
    static Typeface from(Image atlas, const Value& table);
    Value table() const;

    /// A box for a character that it lacks.
    const Glyph& glyph(char32_t character) const;
    /// Of one line of UTF-8.
    float width(std::string_view text) const;
    /// Whether it is sharp only at whole sizes.
    bool isPixelFont() const { return pixelsPerDot == 1; }

    /// White. Its top left pixel is solid, so that shapes and text share one texture.
    Image atlas;
    float pixelsPerDot = 1;
    std::map<char32_t, Glyph> glyphs;
};

} // namespace diorama
