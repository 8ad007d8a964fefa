#include "engine/core/Font.h"

#include "engine/core/Embedded.h"
#include "engine/core/Text.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr char32_t replacement = U'\uFFFD';

using Place = std::u32string::iterator;

bool isHebrew(char32_t character) {
    return character >= U'\u0590' && character <= U'\u05FF';
}

/// Latin or Cyrillic.
bool isOtherLetter(char32_t character) {
    return ((character | 0x20) >= 'a' && (character | 0x20) <= 'z') || (character >= 0xC0 && character < 0x590);
}

bool readsRightward(char32_t character) {
    return isOtherLetter(character) || (character >= '0' && character <= '9');
}

/// Visits each longest stretch that starts and ends with a `member`, and holds no `breaker`.
void forEachRun(Place from, Place to, bool (*member)(char32_t), bool (*breaker)(char32_t),
                void (*visit)(Place, Place)) {
    while ((from = std::find_if(from, to, member)) != to) {
        const auto end = std::find_if(std::make_reverse_iterator(std::find_if(from, to, breaker)),
                                      std::make_reverse_iterator(from), member)
                             .base();
        visit(from, end);
        from = end;
    }
}

void mirror(Place from, Place to) {
    constexpr std::u32string_view brackets = U"()[]{}<>";
    std::reverse(from, to);
    std::transform(from, to, from, [&](char32_t character) {
        const std::size_t index = brackets.find(character);
        return index != std::u32string_view::npos ? brackets[index ^ 1] : character;
    });
}

void runLeftward(Place from, Place to) {
    mirror(from, to);
    forEachRun(from, to, readsRightward, isHebrew, mirror);
}

} // namespace

std::u32string Font::inDrawingOrder(std::string_view text) {
    std::u32string line = decodeUtf8(text);
    if (std::find_if(line.begin(), line.end(), isHebrew) < std::find_if(line.begin(), line.end(), isOtherLetter)) {
        runLeftward(line.begin(), line.end());
    } else {
        forEachRun(line.begin(), line.end(), isHebrew, isOtherLetter, runLeftward);
    }
    return line;
}

const Font& Font::builtIn() {
    static const Font font(embeddedFile("fonts/pixel.txt"));
    return font;
}

// A line of the source is the characters that share a glyph, the glyph's top row, then its rows, with "#" for ink.
Font::Font(std::string_view source) {
    glyphs_[U' '] = Glyph(4, lineHeight);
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
