#include "io/PaletteFile.h"

#include "engine/core/Text.h"

namespace diorama {

Result<std::vector<Colour>> decodePalette(std::string_view bytes) {
    if (!bytes.starts_with("GIMP Palette")) {
        return fail(Message::tr("this is not a palette in a known format"));
    }
    std::vector<Colour> colours;
    for (const std::string_view line : splitLines(bytes)) {
        if (const auto words = splitWords(line); words.size() >= 3 && parseNumber(words[0])) {
            const auto channel = [&](std::size_t index) { return parseNumber(words[index]).value_or(0) / 255; };
            colours.push_back(Colour::fromUnit({channel(0), channel(1), channel(2), 1}));
        }
    }
    return colours;
}

} // namespace diorama
