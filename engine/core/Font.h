#pragma once

#include "engine/core/Image.h"

#include <map>
#include <string>
#include <string_view>

namespace diorama {

/// The game's pixel font, from resources/fonts/pixel.txt.
class Font {
public:
    /// Nonzero where there is ink. Each is `lineHeight` high, and its width includes the gap after it.
    using Glyph = Bitmap<std::uint8_t>;
    static constexpr int lineHeight = 11;

    /// Baked text has these among its letters. A line may break at the first, which has no width, as at a space. The
    /// words of a script that runs from right to left are each in drawing order already, and stand between the last two
    /// with `leftwardSpace` for a space.
    static constexpr char breakMark = '\x1E';
    static constexpr char leftwardSpace = '\x1F';
    static constexpr char leftwardBegin = '\x02';
    static constexpr char leftwardEnd = '\x03';

    static const Font& builtIn();

    bool has(char32_t character) const { return glyphs_.contains(character); }
    /// A box for a character that the font lacks.
    const Glyph& glyph(char32_t character) const;
    const std::map<char32_t, Glyph>& glyphs() const { return glyphs_; }
    /// One line's characters from left to right, as its marks say.
    static std::u32string inDrawingOrder(std::string_view text);
    /// In pixels, for one line of UTF-8.
    int width(std::string_view text) const;

private:
    explicit Font(std::string_view source);

    std::map<char32_t, Glyph> glyphs_;
};

} // namespace diorama
