#include "engine/core/Font.h"
#include "engine/core/Text.h"
#include "engine/menus/MenuLayout.h"
#include "engine/menus/TextLines.h"
#include "engine/play/CounterCondition.h"
#include "io/archive/Archive.h"
#include "io/files/editor/ChangedSource.h"
#include "io/project/FirstReleaseText.h"
#include "tests/app/player/Player.h"

using namespace diorama;
using namespace diorama::test;

namespace {

/// Each line from left to right. A capital from A to Z stands for a Hebrew letter, both ways.
std::string drawnLines(const std::string& marked, float width = 1000) {
    std::string all;
    for (const std::string& line : wrapText(*Typeface::builtIn(), marked, width)) {
        all += all.empty() ? "" : "|";
        for (const char32_t letter : Font::inDrawingOrder(line)) {
            all.append(letter < ' ' ? 0 : 1, static_cast<char>(letter >= U'א' ? letter - U'א' + 'A' : letter));
        }
    }
    return all;
}

std::string migrated(std::string_view text) {
    std::u32string letters;
    for (const char letter : text) {
        letters += letter >= 'A' && letter <= 'Z' ? U'א' + (letter - 'A') : static_cast<char32_t>(letter);
    }
    return migrateFirstReleaseText(toUtf8(letters));
}

} // namespace

TEST_CASE("The first release's Hebrew reads as it did") {
    CHECK(drawnLines(migrated("AB (12 ok)!")) == "!(12 ok) BA");
    CHECK(drawnLines(migrated("go AB 12 CD now")) == "go DC 12 BA now");
    CHECK(drawnLines(migrated("go AB!")) == "go BA!");
    CHECK(drawnLines(migrated("a AB CD b EF GH c")) == "a DC BA b HG FE c");
    CHECK(drawnLines(migrated("# AB CD\nEF")) == "# DC BA|FE");
    CHECK(drawnLines(migrated("AB CD EF GH"), 30) == "DC BA|HG FE");
    CHECK(drawnLines(withValues(migrated("AB {gold}."), {{"gold", 120}})) == ".120 BA");
    CHECK(migrated("AB %1").find("%1") != std::string::npos);
    CHECK(migrated("# 12 (ok)\r\n\n%1 {gold}") == "# 12 (ok)\r\n\n%1 {gold}");
}

TEST_CASE("An archive that the first release made shows its Hebrew from right to left") {
    const FileSet inHebrew{{{"game.json", R"({"title": "אב גד", "author": "הו זח", "text": {"by %1": "אבג %1"},
                                          "levels": ["maps/room.grid.json"]})"}}};
    const auto game = must(PackedGame::open(
        std::make_shared<ChangedSource>(must(Archive::load(sourceFolder() / "tests/formats/1/game.dgame")), inHebrew)));
    const Message::Translator& translator = game->text.languages.front().translator;

    CHECK(drawnLines(translated(translator, game->info().title)) == "DC BA");
    CHECK(drawnLines(menuText(MenuText::By).arg(translated(translator, game->info().author)).text(translator)) ==
          "HG FE CBA");
}

TEST_CASE_METHOD(Player, "Menus are mirrored in Hebrew, for the eye, the pointer and the keys") {
    must(writeFile(folder / "translations.json", R"({"version": 1, "languages": {"he": {}}})"));
    project.settings.set("accent", "01ff02");
    const bool isHebrew = GENERATE(false, true);
    system->systemLanguage = isHebrew ? "he" : "en";
    start();
    run(2);
    // The bar at the start of the chosen row.
    const Image title = picture();
    const auto bar = std::ranges::find(title.pixels.rbegin(), title.pixels.rend(), Colour::rgb(0x01FF02));
    const auto place = static_cast<int>(title.pixels.rend() - bar) - 1;
    const glm::vec2 corner(place % title.width, place / title.width);
    CHECK((corner.x > 160) == isHebrew);

    click(corner + glm::vec2(isHebrew ? -10 : 10, 2 * 15 - 5));
    REQUIRE(screen() == "options");
    type("ArrowDown ArrowDown");
    type(isHebrew ? "ArrowRight" : "ArrowLeft");
    CHECK(Options::from(saved("options.json")).musicVolume == Options().musicVolume - 1);
}
