#include "engine/core/Font.h"

#include "engine/core/Embedded.h"
#include "engine/core/Text.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr char32_t replacement = U'\uFFFD';

} // namespace

std::u32string Font::inDrawingOrder(std::string_view text) {
    const std::u32string line = decodeUtf8(text);
    const std::size_t firstGap = line.find(leftwardSpace);
    if (firstGap == std::u32string::npos) {
        return decodeUtf8(text);
    }
    // Wrapping may have left either end of the stretch on another line.
    const std::size_t begin = line.rfind(leftwardBegin, firstGap) + 1;
    const std::size_t end = std::min(line.size(), line.find(leftwardEnd, line.rfind(leftwardSpace)));
    std::u32string ordered = line.substr(0, begin);
    for (std::size_t at = begin; at < end;) {
        const std::size_t gap = std::min(end, line.find(leftwardSpace, at));
        ordered.insert(begin, (gap < end ? U" " : U"") + line.substr(at, gap - at));
        at = gap + 1;
    }
    return ordered + line.substr(end);
}

const Font& Font::builtIn() {
    static const Font font(embeddedFile("fonts/pixel.txt"));
    return font;
}

// A line of the source is the characters that share a glyph, the glyph's top row, then its rows, with "#" for ink.
Font::Font(std::string_view source) {
    for (const char mark : {' ', leftwardSpace, breakMark, leftwardBegin, leftwardEnd}) {
        glyphs_[mark] = Glyph(mark == ' ' || mark == leftwardSpace ? 4 : 0, lineHeight);
    }
    for (const std::string_view line : splitLines(source)) {
        const auto words = splitWords(line);
        if (words.size() < 3) {
            continue;
        }
        Glyph shape(static_cast<int>(words[2].size()) + 1, lineHeight);
        int y = static_cast<int>(parseNumber(words[1]).value_or(0));
        for (auto row = words.begin() + 2; row != words.end(); ++row, ++y) {
            for (int x = 0; x < static_cast<int>(row->size()) && shape.contains(x, y); ++x) {
                shape.at(x, y) = (*row)[x] == '#' ? 1 : 0;
            }
        }
        for (const char32_t character : decodeUtf8(words[0])) {
            glyphs_[character] = shape;
        }
    }
}

const Font::Glyph& Font::glyph(char32_t character) const {
    return glyphs_.at(has(character) ? character : replacement);
}

int Font::width(std::string_view text) const {
    int total = 0;
    for (const char32_t character : decodeUtf8(text)) {
        total += glyph(character).width;
    }
    return total;
}

} // namespace diorama
