#include "io/formats/image/PaletteWriter.h"

#include <fmt/format.h>

namespace diorama {

std::string encodeGimpPalette(std::string_view name, std::span<const Colour> colours) {
    std::string text = fmt::format("GIMP Palette\nName: {}\nColumns: 16\n", name);
    for (const Colour colour : colours) {
        text += fmt::format("{:3} {:3} {:3}\t{}\n", colour.r, colour.g, colour.b, colour.hex());
    }
    return text;
}

} // namespace diorama
