#include "engine/core/Typeface.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"

namespace diorama {
namespace {

constexpr std::size_t numbersOfGlyph = 8;
/// Advances are stored in these parts of a pixel.
constexpr float advanceSteps = 4;

Typeface pixelTypeface() {
    Typeface typeface;
    int width = 1;
    for (const auto& entry : Font::builtIn().glyphs()) {
        typeface.glyphs[entry.first] = {
            {width, 0}, {entry.second.width, Font::lineHeight}, {}, static_cast<float>(entry.second.width)};
        width += entry.second.width;
    }
    typeface.atlas = Image(width, Font::lineHeight, Colour::rgb(0xFFFFFF));
    for (const auto& entry : Font::builtIn().glyphs()) {
        for (int y = 0; y < entry.second.height; ++y) {
            for (int x = 0; x < entry.second.width; ++x) {
                typeface.atlas.at(typeface.glyphs[entry.first].corner.x + x, y).a =
                    entry.second.at(x, y) != 0 ? 255 : 0;
            }
        }
    }
    return typeface;
}

} // namespace

const std::shared_ptr<const Typeface>& Typeface::builtIn() {
    static const std::shared_ptr<const Typeface> typeface = std::make_shared<Typeface>(pixelTypeface());
    return typeface;
}

Typeface Typeface::from(Image atlas, const Value& table) {
    Typeface typeface{std::move(atlas), std::max(1.0F, table["pixels_per_dot"].real()), {}};
    const Value::List& numbers = table["glyphs"].list();
    for (std::size_t at = 0; at + numbersOfGlyph <= numbers.size(); at += numbersOfGlyph) {
        const auto pair = [&](std::size_t place) {
            return glm::ivec2(numbers[at + place].integer(), numbers[at + place + 1].integer());
        };
        typeface.glyphs[static_cast<char32_t>(numbers[at].integer())] = {pair(1), pair(3), pair(5),
                                                                         numbers[at + 7].real() / advanceSteps};
    }
    return typeface;
}

Value Typeface::table() const {
    Value::List numbers;
    for (const auto& entry : glyphs) {
        const Glyph& each = entry.second;
        numbers.insert(numbers.end(),
                       {static_cast<int>(entry.first), each.corner.x, each.corner.y, each.size.x, each.size.y,
                        each.offset.x, each.offset.y, static_cast<int>(each.advance * advanceSteps)});
    }
    return Properties{{"glyphs", numbers}, {"pixels_per_dot", pixelsPerDot}};
}

const Typeface::Glyph& Typeface::glyph(char32_t character) const {
    static const Glyph none;
    auto found = glyphs.find(character);
    if (found == glyphs.end()) {
        found = glyphs.find(U'\uFFFD');
    }
    return found != glyphs.end() ? found->second : none;
}

float Typeface::width(std::string_view text) const {
    float total = 0;
    for (const char32_t character : decodeUtf8(text)) {
        total += glyph(character).advance;
    }
    return total / pixelsPerDot;
}

} // namespace diorama
