#include "engine/core/Font.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/menus/TextLines.h"
#include "engine/play/hud/HudLayout.h"
#include "io/export/GamePacker.h"
#include "io/export/ProgramIcon.h"
#include "io/formats/image/ImageFile.h"
#include "io/project/editor/text/TextBaker.h"
#include "tests/app/player/Player.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

namespace {

const Path dejaVu = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
const Path gothic = "/usr/share/fonts/truetype/vlgothic/VL-Gothic-Regular.ttf";

/// From left to right, with no marks.
std::u32string drawn(const std::string& shaped) {
    std::u32string line = Font::inDrawingOrder(shaped);
    std::erase_if(line, [](char32_t letter) { return letter < ' '; });
    std::ranges::replace(line, U'\u00A0', U' ');
    return line;
}

std::ptrdiff_t pixelsOf(const Image& picture, std::uint32_t colour) {
    return std::ranges::count(picture.pixels, Colour::rgb(colour));
}

} // namespace

TEST_CASE("Hebrew is drawn from right to left, and numbers and Latin within it are not") {
    const auto shaped = [](const std::u32string& line) { return TextShaper().shape(toUtf8(line)); };
    const std::u32string ab = U"\u05D0\u05D1";
    const std::u32string ba = U"\u05D1\u05D0";
    CHECK((drawn(shaped(ab + U" (Ok go)!")) == U"!(Ok go) " + ba));
    CHECK((drawn(shaped(U"Go " + ab + U" 12 " + ba + U" now")) == U"Go " + ab + U" 12 " + ba + U" now"));
    CHECK((drawn(shaped(U"Go " + ab + U"!")) == U"Go " + ba + U"!"));
    CHECK(shaped(U"# 12 (ok)\n\n%1 {gold}") == "# 12 (ok)\n\n%1 {gold}");
    CHECK((drawn(withValues(shaped(ab + U" {gold}."), {{"gold", 120}})) == U".120 " + ba));

    const std::vector<std::string> lines = wrapText(*Typeface::builtIn(), shaped(ab + U" 1 " + ab + U" 2"), 26);
    REQUIRE(lines.size() == 2);
    CHECK((drawn(lines[0]) == U"1 " + ba));
    CHECK((drawn(lines[1]) == U"2 " + ba));
}

TEST_CASE("A font's letters join, and Japanese breaks between letters but not before a stop") {
    const auto shaperOf = [](const Path& file) {
        return TextShaper(must(FontBaker::open(std::make_shared<const std::string>(must(readFile(file))))));
    };
    const std::u32string joined = drawn(shaperOf(dejaVu).shape("ببب"));
    CHECK(std::set(joined.begin(), joined.end()).size() == 3);

    const TextShaper shaper = shaperOf(gothic);
    const std::string shaped = shaper.shape("小さな星。");
    const std::vector<std::string> lines = wrapText(*shaper.typeface(), shaped, 41);
    REQUIRE(lines.size() == 2);
    CHECK(drawn(lines[1]).size() == 2);
}

TEST_CASE_METHOD(Player, "An export has just the letters that its game uses, and not their font") {
    const auto packedSize = [&] {
        save();
        Progress progress;
        return must(packGame(std::make_shared<FolderSource>(std::vector{folder}), progress)).bytes.size();
    };
    const std::size_t plain = packedSize();
    std::u32string text;
    for (char32_t letter = U'ぁ'; letter <= U'ん'; ++letter) {
        text += letter;
    }
    const TextShaper shaper(must(FontBaker::open(std::make_shared<const std::string>(must(readFile(gothic))))));
    for (char32_t letter = U'一'; text.size() < 500; letter += 7) {
        text.append(shaper.has(letter) ? 1 : 0, letter);
    }
    must(writeFile(folder / "fonts/gothic.ttf", must(readFile(gothic))));
    project.settings.set("font", "fonts/gothic.ttf");
    project.settings.set("credits", toUtf8(text));
    const std::size_t cost = packedSize() - plain;
    CAPTURE(cost);
    CHECK(cost > 10'000);
    CHECK(cost < 100'000);

    start();
    CHECK_FALSE(game->assets().exists("fonts/gothic.ttf"));
    const std::u32string credits = drawn(translated(game->text.languages[0].translator, toUtf8(text)));
    CHECK(credits.size() == text.size());
    CHECK(std::ranges::all_of(credits,
                              [&](char32_t letter) { return game->text.typeface->glyphs.at(letter).size.x > 0; }));
}

TEST_CASE_METHOD(Player, "A game speaks the system's language until the player chooses another") {
    must(writeFile(folder / "translations.json",
                   R"({"version": 1, "languages": {"ru": {"Új мир": "Новый мир"}, "pt-BR": {}, "pt": {}}})"));
    start();
    const GameText& text = game->text;
    const auto codeFor = [&](const char* locale) { return text.languages[text.placeOf("", locale)].code; };
    CHECK(codeFor("ru_RU.UTF-8") == "ru");
    CHECK(codeFor("pt_BR.UTF-8") == "pt-BR");
    CHECK(codeFor("pt-PT") == "pt");
    CHECK(codeFor("ja") == "en");
    CHECK(Translations::nameOf("de-AT") == "Deutsch (AT)");
    CHECK(Translations::nameOf("xx-YY") == "xx-YY");
    const Message::Translator& russian = text.languages[text.placeOf("ru", "en")].translator;
    CHECK(translated(russian, "Új мир") == "Новый мир");
    CHECK(translated(russian, "New game") == "Новая игра");

    const auto story = [&] {
        start();
        type("ArrowUp ArrowUp Enter");
        REQUIRE(screen() == "credits");
        return picture();
    };
    const Image english = story();
    system->systemLanguage = "ru_RU.UTF-8";
    CHECK((story() != english));
    type("Escape ArrowUp Enter Enter");
    CHECK(screen() == "options");
    CHECK(saved("options.json")["language"].text() == "en");
    CHECK((story() == english));
}

TEST_CASE("A PO file comes back as it went out, and as translators' programs write it") {
    const PoFile file{"ru", {{"Say \"hi\"\n\\", "Скажи «да»\t\n"}}};
    const PoFile back =
        must(readPo(writePo(file, {{"Say \"hi\"\n\\", "maps/a\nb.map"}, {"Not done"}}, "A \"game\"\n")));
    CHECK(back.language == "ru");
    CHECK(back.translations == file.translations);

    const PoFile edited = must(
        readPo("\xEF\xBB\xBF# note\r\n#, fuzzy\r\nmsgid \"\"\r\nmsgstr \"Language: he\\n\"\r\n\r\n"
               "#, c-format, fuzzy\r\nmsgid \"a\"\r\nmsgstr \"x\"\r\n#, fuzzy\r\n#~ msgid \"b\"\r\n#~ msgstr \"x\"\r\n"
               "msgctxt \"m\"\r\nmsgid \"\"\r\n  \"c\"\r\n\"d\"\r\nmsgstr \"y\"  \r\n\"z\"\r\n"
               "msgid \"e\"\r\nmsgid_plural \"es\"\r\nmsgstr[0] \"1\"\r\nmsgstr[1] \"2\""));
    CHECK(edited.language == "he");
    CHECK(edited.translations == Properties{{"cd", "yz"}, {"e", "1"}});

    CHECK(readPo("msgid \"a\"\nmsgstr \"b").error().line == 2);
    CHECK_THAT(errorOf(readPo("msgid\u00A0\"a\"\nmsgstr \"b\"")), Contains("not one of a PO file"));
    CHECK_THAT(errorOf(readPo("msgid \"a\"\nmsgstr \"\xE0\xE1\"")), Contains("UTF-8"));
    CHECK_THAT(errorOf(readPo("msgid \"a\"\n")), Contains("cut off"));
}

TEST_CASE_METHOD(Player, "A status bar of the project's own follows its counters and conditions") {
    project.levels = {hall};
    project.settings.set("rules", Value::List{"when start: wait 1; add health -75"});
    must(writeFile(folder / "hud/grid.hud.json", R"({"width": 320, "height": 240, "parts": [
        {"type": "bar", "anchor": "top_right", "width": 100, "height": 10, "counter": "health", "most": "health_most",
         "colour": "01ff02", "alarm_if": "health < 30", "alarm_colour": "ff0102"},
        {"type": "panel", "anchor": "bottom_left", "width": 5, "height": 5, "colour": "0102ff", "if": "not key_red and health < 50"}]})"));
    start(hall);
    run(2);
    CHECK(picture().at(319, 0) == Colour::rgb(0x01FF02));
    CHECK(pixelsOf(picture(), 0x01FF02) == 1000);
    CHECK(pixelsOf(picture(), 0x0102FF) == 0);
    run(4);
    CHECK(pixelsOf(picture(), 0xFF0102) == 250);
    CHECK(picture().at(0, 239) == Colour::rgb(0x0102FF));
}

TEST_CASE_METHOD(Player, "The title picture, the logo and a speaker's portrait reach the screen") {
    for (const auto& [name, colour] :
         {std::pair("back", 0x01FF02), std::pair("logo", 0xFF0102), std::pair("guard", 0x0102FF)}) {
        must(writeFile(folder / "pictures" / (std::string(name) + ".png"),
                       iconPng(Image(1, 1, Colour::rgb(colour)), 8)));
    }
    project.settings.set("title_picture", "pictures/back.png");
    project.settings.set("logo", "pictures/logo.png");
    project.settings.set("portraits", Properties{{"Guard", "pictures/guard.png"}});
    project.settings.set("rules", Value::List{R"(when start: say "Halt!" as "Guard")"});
    start();
    run(2);
    CHECK(picture().at(319, 120) == Colour::rgb(0x01FF02));
    CHECK(pixelsOf(picture(), 0xFF0102) > 1000);
    type("Enter");
    run(2);
    CHECK(pixelsOf(picture(), 0x0102FF) == 48 * 48);
}

TEST_CASE("On a phone, every menu lies in the safe area, with text of 12 pixels and rows of 44") {
    const glm::vec2 size = GENERATE(glm::vec2(360, 640), glm::vec2(390, 844), glm::vec2(844, 390), glm::vec2(640, 360));
    const float scale = GENERATE(1.0F, 2.0F, 2.625F, 3.0F);
    MenuPage page{
        .style = GENERATE(MenuPage::Style::Title, MenuPage::Style::Panel, MenuPage::Style::Bar, MenuPage::Style::Story),
        .heading = "Pocket Worlds",
        .text = "Some words"};
    for (int item = 0; item < (page.style == MenuPage::Style::Bar ? 6 : 20); ++item) {
        page.add("From the checkpoint", {});
    }
    const glm::vec4 unsafe = size.x > size.y ? glm::vec4(47, 0, 47, 21) : glm::vec4(0, 47, 0, 34);
    const MenuLayout layout(page, {.size = size * scale, .scale = scale, .unsafe = unsafe * scale},
                            *Typeface::builtIn());
    const float toCss = layout.screen.dot / scale;
    CHECK(Font::lineHeight * toCss >= 12);
    CHECK(Font::lineHeight * layout.screen.dotFor(1, *Typeface::builtIn()) / scale >= 11.99F);
    REQUIRE_FALSE(layout.rows.empty());
    for (const ScreenBox& row : layout.rows) {
        const glm::vec2 low = layout.screen.area.corner / scale + row.corner * toCss;
        const glm::vec2 high = low + row.size * toCss;
        CHECK(row.size.y * toCss >= 44);
        CHECK((low.x >= unsafe.x && low.y >= unsafe.y && high.x <= size.x - unsafe.z && high.y <= size.y - unsafe.w));
    }
}
