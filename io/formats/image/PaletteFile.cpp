#include "io/formats/image/PaletteFile.h"

#include "engine/core/Json.h"
#include "engine/core/Palette.h"
#include "engine/core/Text.h"
#include "io/formats/image/ImageFile.h"

#include <algorithm>

namespace diorama {
namespace {

using Colours = std::vector<Colour>;
using Lines = std::span<const std::string_view>;

/// Far above any real palette in text, and small enough that its lines cost nothing to list.
constexpr std::size_t largestText = 1 << 20;

tl::unexpected<Error> unknownFormat() {
    return fail(Message::tr("this is not a palette in a known format"));
}

tl::unexpected<Error> cutOff() {
    return fail(Message::tr("the palette has fewer colours than it says; the file may be cut off"));
}

tl::unexpected<Error> notAColour(std::string_view line, std::size_t index) {
    constexpr std::size_t shown = 40;
    return fail(Message::tr("“%1” is not a colour").arg(line.substr(0, shown)), {}, static_cast<int>(index) + 1);
}

std::uint8_t byteAt(std::string_view bytes, std::size_t at) {
    return static_cast<std::uint8_t>(bytes[at]);
}

Colours packedColours(std::string_view bytes, std::size_t count, std::size_t stride) {
    Colours colours;
    for (std::size_t at = 0; at < count * stride; at += stride) {
        colours.push_back({byteAt(bytes, at), byteAt(bytes, at + 1), byteAt(bytes, at + 2)});
    }
    return colours;
}

Result<Colours> readRiff(std::string_view bytes) {
    constexpr std::size_t chunkHeader = 8;
    const auto shortAt = [&](std::size_t at) -> std::size_t { return byteAt(bytes, at) | byteAt(bytes, at + 1) << 8; };
    for (std::size_t at = 12; at + chunkHeader + 4 <= bytes.size(); at += chunkHeader + (shortAt(at + 4) + 1) / 2 * 2) {
        if (bytes.substr(at, 4) == "data") {
            const std::size_t count = shortAt(at + chunkHeader + 2);
            const std::string_view entries = bytes.substr(at + chunkHeader + 4);
            return entries.size() < 4 * count ? cutOff() : Result<Colours>(packedColours(entries, count, 4));
        }
    }
    return cutOff();
}

/// Bare triples of 8 bits, or of 6 as on a VGA card; or Adobe's ACT, which adds how many of them are used.
Colours readRaw(std::string_view bytes) {
    constexpr std::size_t table = 3 * std::size_t{Palette::size};
    if (bytes.size() > table) {
        const std::size_t used = byteAt(bytes, table) << 8 | byteAt(bytes, table + 1);
        return packedColours(bytes, used == 0 || used > Palette::size ? Palette::size : used, 3);
    }
    Colours colours = packedColours(bytes, bytes.size() / 3, 3);
    if (std::all_of(bytes.begin(), bytes.end(), [](unsigned char level) { return level < 64; })) {
        const auto widened = [](std::uint8_t level) { return static_cast<std::uint8_t>(level << 2 | level >> 4); };
        for (Colour& colour : colours) {
            colour = {widened(colour.r), widened(colour.g), widened(colour.b)};
        }
    }
    return colours;
}

bool isRaw(std::string_view bytes) {
    const auto isBinary = [](unsigned char c) { return c < '\t' || (c > '\r' && c < ' ') || c > '~'; };
    return (bytes.size() == 48 || bytes.size() == 768 || bytes.size() == 772) &&
           std::any_of(bytes.begin(), bytes.end(), isBinary);
}

/// A row of equal squares gives each square; any other picture gives its distinct colours, in reading order.
Colours coloursOfImage(const Image& image) {
    Colours colours;
    const int side = image.height;
    bool isStrip = image.width % side == 0 && image.width / side <= Palette::size;
    for (int y = 0; isStrip && y < side; ++y) {
        for (int x = 0; x < image.width; ++x) {
            isStrip = isStrip && image.at(x, y) == image.at(x / side * side, 0);
        }
    }
    for (std::size_t at = 0; colours.size() <= Palette::size && at < (isStrip ? image.width : image.pixels.size());
         at += isStrip ? side : 1) {
        const Colour pixel = image.pixels[at];
        const Colour opaque{pixel.r, pixel.g, pixel.b};
        const bool repeats = at > 0 && pixel == image.pixels[at - 1];
        if (pixel.a > 0 && (isStrip || (!repeats && std::count(colours.begin(), colours.end(), opaque) == 0))) {
            colours.push_back(opaque);
        }
    }
    return colours;
}

bool isRemark(std::string_view line) {
    return line.empty() || line.starts_with(';') || line.starts_with("//") || line.starts_with('\x1A') ||
           (line.starts_with('#') && !Colour::parse(line.substr(0, 7)));
}

/// GIMP's and JASC's lines: red, green and blue from 0 to 255, and then perhaps an alpha or a name.
Result<Colours> readDecimalLines(Lines lines, std::size_t first) {
    Colours colours;
    for (std::size_t index = first; index < lines.size(); ++index) {
        const auto words = splitWords(lines[index]);
        if (isRemark(lines[index]) || lines[index].starts_with('#') ||
            (colours.empty() && words[0].find(':') != std::string_view::npos)) {
            continue;
        }
        glm::vec4 channels(1);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            const double level = channel < words.size() ? parseNumber(words[channel]).value_or(-1) : -1;
            if (level < 0 || level > 255) {
                return notAColour(lines[index], index);
            }
            channels[static_cast<int>(channel)] = static_cast<float>(level / 255);
        }
        colours.push_back(Colour::fromUnit(channels));
    }
    return colours;
}

/// After the name come a version and the number of colours.
Result<Colours> readJasc(Lines lines, std::size_t header) {
    std::size_t count = header;
    for (int passed = 0; passed < 2 && ++count < lines.size();) {
        passed += lines[count].empty() ? 0 : 1;
    }
    DIORAMA_TRY(colours, readDecimalLines(lines, count + 1));
    if (count >= lines.size() || static_cast<double>(colours.size()) < parseNumber(lines[count]).value_or(0)) {
        return cutOff();
    }
    return colours;
}

/// Lospec's RRGGBB or RRGGBBAA, and Paint.NET's AARRGGBB.
Result<Colours> readHexLines(Lines lines) {
    std::vector<std::string> codes;
    bool paintNet = false;
    bool startsAlike = true;
    bool endsAlike = true;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        paintNet = paintNet || lines[index].starts_with(';');
        if (isRemark(lines[index])) {
            continue;
        }
        std::string code = lowerCase(lines[index].substr(0, lines[index].find_first_of(" \t;")));
        code.erase(0, code.starts_with("0x") ? 2 : code.starts_with('#') ? 1 : 0);
        if ((code.size() != 6 && code.size() != 8) || code.find_first_not_of("0123456789abcdef") != std::string::npos) {
            return codes.empty() ? unknownFormat() : notAColour(lines[index], index);
        }
        codes.push_back(code);
        startsAlike = startsAlike && code.starts_with(codes.front().substr(0, 2));
        endsAlike = endsAlike && code.ends_with(codes.front().substr(codes.front().size() - 2));
    }
    // With no Paint.NET comment to tell, the alpha is at the end that never changes.
    const bool alphaFirst = paintNet || (startsAlike && !endsAlike);
    Colours colours;
    for (const std::string& code : codes) {
        colours.push_back(*Colour::parse(code.substr(alphaFirst ? code.size() - 6 : 0, 6)));
    }
    return colours;
}

Result<Colours> readText(std::string_view text) {
    if (text.size() > largestText) {
        return unknownFormat();
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return fail(Message::tr("the file is saved as UTF-16; save it as UTF-8"));
    }
    DIORAMA_CHECK(refuseConflictMarks(text));
    std::vector<std::string_view> lines = splitLines(withoutByteOrderMark(text));
    std::transform(lines.begin(), lines.end(), lines.begin(), trimmed);
    const auto header =
        static_cast<std::size_t>(std::find_if_not(lines.begin(), lines.end(), isRemark) - lines.begin());
    const std::string format = header < lines.size() ? lowerCase(lines[header]) : "";
    if (format.starts_with("gimp palette")) {
        return readDecimalLines(lines, header + 1);
    }
    return format.starts_with("jasc-pal") ? readJasc(lines, header) : readHexLines(lines);
}

Result<Colours> readAny(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return decodeImage(bytes).map(coloursOfImage);
    }
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "PAL ") {
        return readRiff(bytes);
    }
    // Text can have the size of a raw palette by chance, so it is tried first. Its faults have a line.
    Result<Colours> text = readText(bytes);
    return (text ? text->empty() : text.error().line == 0) && isRaw(bytes) ? readRaw(bytes) : text;
}

} // namespace

Result<std::vector<Colour>> decodePalette(std::string_view bytes) {
    DIORAMA_TRY(colours, readAny(bytes));
    if (colours.empty()) {
        return fail(Message::tr("the palette has no colours"));
    }
    if (colours.size() > Palette::size) {
        // A picture's colours are not counted past the limit.
        return fail(bytes.starts_with("\x89PNG")
                        ? Message::tr("the image has more colours than the 256 that a palette can hold")
                        : Message::tr("the palette has %1 colours, and the limit is 256").arg(colours.size()));
    }
    return std::move(colours);
}

} // namespace diorama
