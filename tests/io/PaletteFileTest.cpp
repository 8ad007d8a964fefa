#include "io/formats/image/PaletteFile.h"

#include "io/formats/image/ImageFile.h"
#include "tests/support/Support.h"

namespace diorama::test {
namespace {

using Catch::Contains;
using namespace std::string_literals;

const std::vector<Colour> two{Colour::rgb(0x10FF80), Colour::rgb(0x0405C3)};

TEST_CASE("Palettes in text are told apart") {
    const std::string text = GENERATE(
        as<std::string>(), "GIMP Palette\nName: Two\nColumns: 4\n# 1 2 3\n 16 255 128\tSea green\n  4   5 195\n",
        "\xEF\xBB\xBFGIMP Palette\r\nChannels: RGBA\r\n#facade\r\n16 255 128 255 a\r\n\r\n4 5 195 0 b",
        "JASC-PAL\r0100\r2\r16 255 128\r4 5 195\r", "10ff80\n0405C3\n", "#10FF80\n#0405c3", "10ff80BB\r\n0405c3BB\r\n",
        "; paint.net Palette File\nFF10FF80\n800405C3\n", "FF10FF80\nFF0405C3\n");
    CAPTURE(text);
    CHECK(must(decodePalette(text)) == two);
}

TEST_CASE("Binary palettes are told apart") {
    std::string raw = "\x10\xFF\x80\x04\x05\xC3"s;
    raw.resize(768);
    CHECK(must(decodePalette(raw)).size() == 256);
    CHECK(must(decodePalette(raw))[1] == two[1]);
    CHECK(must(decodePalette(raw + "\0\x02\xFF\xFF"s)) == two);
    CHECK(must(decodePalette("RIFF\x1C\0\0\0PAL data\x0C\0\0\0\0\x03\x02\0\x10\xFF\x80\0\x04\x05\xC3\0"s)) == two);
    CHECK(must(decodePalette(raw.replace(0, 6, "\x3F\x20\x04\0\0\0"s)))[0] == Colour::rgb(0xFF8210));

    std::string hex;
    while (hex.size() < 768) {
        hex += "10ff80\r\n";
    }
    CHECK(must(decodePalette(hex)).size() == 96);
}

TEST_CASE("A picture is a palette of its squares, or of its colours") {
    Image strip(12, 4, two[0]);
    for (int at = 0; at < 16; ++at) {
        strip.at(4 + at % 4, at / 4) = two[1];
    }
    CHECK(must(decodePalette(encodePng(strip))) == std::vector{two[0], two[1], two[0]});
    strip.at(11, 3).a = 0;
    CHECK(must(decodePalette(encodePng(strip))) == two);
    Image many(257, 1);
    for (int x = 0; x < many.width; ++x) {
        many.at(x, 0) = Colour::rgb(x);
    }
    CHECK_THAT(errorOf(decodePalette(encodePng(many))), Contains("256"));
}

TEST_CASE("A faulty palette is refused with its cause") {
    CHECK(errorOf(decodePalette("GIMP Palette\n1 2 3\n1 2 300\n")) == "3: “1 2 300” is not a colour");
    CHECK(errorOf(decodePalette("102030\n10203g\n")) == "2: “10203g” is not a colour");
    CHECK_THAT(errorOf(decodePalette("JASC-PAL\n0100\n3\n1 2 3\n")), Contains("cut off"));
    CHECK_THAT(errorOf(decodePalette("RIFF\x1C\0\0\0PAL data\x0C\0\0\0\0\x03\x02\0\x10"s)), Contains("cut off"));
    CHECK_THAT(errorOf(decodePalette("")), Contains("no colours"));
    CHECK_THAT(errorOf(decodePalette(std::string(384, '\x01'))), Contains("known format"));
    std::string many;
    for (int line = 0; line < 300; ++line) {
        many += "102030\n";
    }
    CHECK_THAT(errorOf(decodePalette(many)), Contains("300 colours"));
}

} // namespace
} // namespace diorama::test
