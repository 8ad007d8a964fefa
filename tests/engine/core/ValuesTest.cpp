#include "engine/core/Fixed.h"
#include "engine/core/Font.h"
#include "engine/core/Json.h"
#include "engine/core/Palette.h"
#include "engine/core/Random.h"
#include "engine/core/Text.h"
#include "tests/support/Support.h"

#include <rapidcheck.h>

using namespace diorama;
using Catch::Contains;

TEST_CASE("A message fills its arguments last, and never reads placeholders in users' text") {
    const Message message = Message::tr("%2 and %1 in %n cell(s)", nullptr, 3).arg("%2").arg(Message::tr("doors"));
    CHECK(message.text() == "doors and %2 in 3 cells");
    CHECK(Message::tr("%n cell(s)", nullptr, 1).text() == "1 cell");
    CHECK(message.text([](const char* source, int) { return "<" + std::string(source) + ">"; }) ==
          "<<doors> and %2 in 3 cells>");
}

TEST_CASE("JSON reads the same however it is spaced, ordered or ended") {
    const Value clean = test::must(parseJson(R"({"a": [1, 2.5, true, null], "b": {"c": "Új мир 猫"}})"));
    CHECK(test::must(parseJson(
              "\xEF\xBB\xBF{\r\n\t\"b\":{\"c\":\"Új мир 猫\"},\r\n\t\"a\":[1.0,25e-1,true,null]}\r\n")) == clean);
    CHECK(test::must(parseJson(toIndentedJson(clean))) == clean);
}

TEST_CASE("Any number and any ASCII text survive JSON") {
    CHECK(rc::check([](double number, std::string text) {
        std::erase_if(text, [](char c) { return c < 0; });
        const Value value = Value::List{number, text};
        RC_ASSERT(parseJson(toJson(value)).value() == value);
    }));
}

TEST_CASE("Faulty JSON is refused with its place and its cause") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"{\n  \"a\": 1,5\n}", "2:8: 1,5 has a decimal comma; write 1.5"},
        {"{\n  \"a\": 1,\n}", "2:9: JSON allows no comma before “}”"},
        {"\xEF\xBB\xBF[1, 2, ]", "1:6: JSON allows no comma before “]”"},
        {"{\n  // note\n  \"a\": 1}", "2:3: JSON has no comments"},
        {"{\"a\": 1 /* one */}", "1:9: JSON has no comments"},
        {"{}\n# the end", "2:1: JSON has no comments"},
        {"{'a': 1}", "1:2: JSON has no single quotes"},
        {"{\"猫\": “b”}", "1:7: “ is a curly quote"},
        {"{\"a\":\xC2\xA0 1}", "1:6: this is a no-break space"},
        {"{\n  \"a\": 1\n  \"b\": 2}", "2:9: a comma is missing after 1"},
        {"[{} {}]", "1:4: a comma is missing after }"},
        {"{\"a\" 1}", "1:6: a colon is missing after \"a\""},
        {"{a: 1}", "1:2: the key a needs double quotes"},
        {"{\"a\": True}", "1:7: “True” is not a JSON value"},
        {"{\"a\": .5}", "1:7: “.5” is not a JSON value"},
        {"{\"a\": 05}", "1:7: “05” is not a JSON value"},
        {"{\"a\": 1e999}", "1:7: the number 1e999 is too large"},
        {R"({"a": "maps\one"})", "1:7: a backslash in a text must be doubled"},
        {"{\"a\": \"b\n, \"c\": 1}", "1:7: this text lacks its closing \""},
        {"{\"a\": \"caf\xE9\"}", "1:7: this text is not UTF-8"},
        {"{\"a\": [1}", "1:9: “}” does not match"},
        {"[1,, 2]", "1:4: “,” cannot stand here"},
        {"{} }", "1:4: “}” follows the end"},
        {" \n", "the file is empty"},
        {"{\"a\": 1\n>>>>>>> theirs\n}", "2: the file has merge conflict marks"},
        {"{\"a\": {\"b\": \"\\\":\"},\n \"b\": [{\"a\": 1}],\n \"a\": 2}", "3:2: the key “a” is there twice"},
    };
    for (const auto& [text, message] : faults) {
        CHECK_THAT(test::errorOf(parseJson(text)), Catch::StartsWith(message));
    }
    CHECK_THAT(test::errorOf(parseJson("{\"a\": [1, 2")), Contains("ends too early"));
    CHECK_THAT(test::errorOf(parseJson("{\n<<<<<<< HEAD\n")), Contains("2: the file has merge conflict marks"));
    CHECK_THAT(test::errorOf(parseJson(std::string(100'000, '['))), Contains("nested more than 64"));
    std::string crowd = "[{}";
    for (int count = 0; count < 1'000'000; ++count) {
        crowd += ",{}";
    }
    CHECK_THAT(test::errorOf(parseJson(crowd + "]")), Contains("limit of 1000000"));
    CHECK(parseJson(std::string(64, '[') + std::string(64, ']')).has_value());
}

TEST_CASE("Fixed-point directions match the real ones, and give their angle back") {
    for (int angle = 0; angle < 65'536; angle += 97) {
        const FixedVec2 unit = direction(static_cast<Angle>(angle));
        const double radians = angle * 6.283185307179586 / 65'536;
        REQUIRE(std::abs(unit.x.toDouble() - std::cos(radians)) < 2e-5);
        REQUIRE(std::abs(unit.y.toDouble() - std::sin(radians)) < 2e-5);
        REQUIRE(std::abs(static_cast<std::int16_t>(angleOf(unit * Fixed::fromInt(100)) - angle)) <= 1);
    }
    CHECK(length({Fixed::fromInt(3000), Fixed::fromInt(-4000)}) == Fixed::fromInt(5000));
    CHECK((Fixed::fromInt(1) / Fixed()).raw == INT32_MAX);
}

TEST_CASE("A palette keeps its colours, reserves three entries, and fills itself out with darker shades") {
    const std::vector colours{Colour::rgb(0xC08040), Colour::rgb(0x2060E0)};
    const Palette palette(colours);
    CHECK(palette[Palette::transparent].a == 0);
    CHECK(palette.nearest(Colour::rgb(0)) == Palette::black);
    CHECK(palette.nearest(Colour::rgb(0xFFFFFF)) == Palette::white);
    CHECK(palette[palette.nearest(colours[0])] == colours[0]);
    CHECK(glm::distance(toOklab(palette[palette.nearest(Colour::rgb(0x103070))]), toOklab(Colour::rgb(0x103070))) <
          0.01F);
}

TEST_CASE("A full palette gives up its most redundant colours") {
    Random random{5};
    std::vector<Colour> colours;
    while (colours.size() < 253) {
        colours.push_back(Colour::rgb(random.below(1 << 24)));
    }
    const std::vector<Colour> distinct = colours;
    for (int twin = 0; twin < 3; ++twin) {
        colours.push_back(distinct[twin]);
        colours.back().b ^= 1;
    }
    const Palette palette(colours);
    for (const Colour colour : distinct) {
        REQUIRE(glm::distance(toOklab(palette[palette.nearest(colour)]), toOklab(colour)) < 0.004F);
    }
}

TEST_CASE("Broken UTF-8 is marked, and what follows it is kept") {
    CHECK((decodeUtf8("aЯ猫") == U"aЯ猫"));
    CHECK((decodeUtf8("caf\xE9 \x80z\xE7\x8C") == U"caf\uFFFD \uFFFDz\uFFFD"));
}
