#include "engine/core/Json.h"
#include "io/project/AssetStore.h"
#include "io/project/editor/GameCounterNames.h"
#include "io/project/editor/NameRename.h"
#include "io/project/editor/assets/AssetRename.h"
#include "tests/support/SmallGame.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

namespace {

struct NamingGame : SmallGame {
    NamingGame() {
        const Value keys = must(parseJson(R"json({
            "counters": {"gold": {"scope": "game"}}, "logo": "textures/brick_dark.png",
            "level_options": {"maps/yard.map": {"unlock": "(Gold>=10 or golden) and finished_hall", "next": "maps/hall.grid.json"}},
            "story": [{"when": "after", "level": "maps/hall.grid.json", "if": "not finished_hall or \"gold\"",
                       "text": "All gold: {gold}.", "picture": "textures/brick_dark.png"}]})json"));
        for (const auto& [key, value] : keys.object()) {
            project.settings.set(key, value);
        }
        save();
        must(writeFile(folder / "hud/grid.hud.json", R"({"parts": [
            {"type": "bar", "counter": "gold", "most": "gold_most", "segments": 3, "alarm_if": "gold < 3",
             "picture": "textures/brick_dark.png"},
            {"type": "text", "text": "gold {GOLD}", "if": "gold"}]})"));
        must(writeFile(folder / "translations.json",
                       R"({"version": 1, "languages": {"de": {"All gold: {gold}.": "Alles: {gold}."}}})"));
    }

    Value file(const char* path) const { return must(parseJson(must(readFile(folder / path)))); }

    void renameFile(const std::string& path, std::string_view name) const {
        Progress progress;
        must(must(AssetRename::plan(folder, path, name, {}, progress)).files.writeTo(folder));
    }
};

} // namespace

TEST_CASE_METHOD(NamingGame, "A counter's new name reaches conditions, story pages, status bars and translations") {
    AssetStore assets(std::make_shared<FolderSource>(std::vector{folder}));
    CHECK(isNamedOutsideRules("gold", assets));
    CHECK_FALSE(isNamedOutsideRules("silver", assets));
    must(must(planRename(folder, {logic::Namespace::Counters, {{"gold", "coins"}}}, {})).writeTo(folder));
    const Value game = file("game.json");
    CHECK(game["level_options"][yard]["unlock"].text() == "(coins>=10 or golden) and finished_hall");
    CHECK(game["story"].at(0)["if"].text() == "not finished_hall or coins");
    CHECK(game["story"].at(0)["text"].text() == "All gold: {coins}.");
    CHECK(file("hud/grid.hud.json") == must(parseJson(R"({"parts": [
        {"type": "bar", "counter": "coins", "most": "coins_most", "segments": 3, "alarm_if": "coins < 3",
         "picture": "textures/brick_dark.png"},
        {"type": "text", "text": "gold {coins}", "if": "coins"}]})")));
    CHECK(toJson(file("translations.json")["languages"]["de"]) == R"({"All gold: {coins}.": "Alles: {coins}."})");
}

TEST_CASE_METHOD(NamingGame, "A level's or a picture's new name reaches the campaign and the status bars") {
    renameFile(hall, "Great-hall");
    renameFile("textures/brick_dark.png", "soot");
    const Value game = file("game.json");
    CHECK(game["level_options"][yard]["unlock"].text() == "(Gold>=10 or golden) and finished_great_hall");
    CHECK(game["level_options"][yard]["next"].text() == "maps/Great-hall.grid.json");
    CHECK(game["story"].at(0)["level"].text() == "maps/Great-hall.grid.json");
    CHECK_THAT(game["story"].at(0)["if"].text(), Contains("not finished_great_hall or"));
    for (const Value& picture :
         {game["logo"], game["story"].at(0)["picture"], file("hud/grid.hud.json")["parts"].at(0)["picture"]}) {
        CHECK(picture.text() == "textures/soot.png");
    }
}
