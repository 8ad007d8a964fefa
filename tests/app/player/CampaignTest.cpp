#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/level/ReplayFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/checks/CampaignCheck.h"
#include "io/project/editor/checks/CampaignRun.h"
#include "io/project/editor/checks/ProjectCheck.h"
#include "tests/app/player/Player.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
using Type = DeviceEvent::Type;

namespace {

const std::string crypt = "maps/crypt.grid.json";
const std::string vault = "maps/vault.grid.json";

std::string playing(const std::string& level) {
    return "playing " + level;
}

struct Adventure : Player {
    Adventure() {
        project.levels = {hall, crypt};
        writeHall(hall, R"({"id": "3", "type": "shotgun", "at": [3.5, 1.5]},)", "", R"("when start: add health -30")");
        writeHall(crypt);
        writeHall(vault);
    }

    /// Holding Forward wins it, in some seconds.
    void writeHall(const std::string& path, const std::string& entities = {}, const std::string& exit = {},
                   const std::string& rules = {}) const {
        must(writeFile(folder / path,
                       R"({"kind": "grid", "version": 1, "width": 12, "height": 3, "settings": {"rules": [)" + rules +
                           R"(]},
            "layers": {"walls": {"names": ["textures/brick_dark.png"], "rows": ["a12", "a.10a", "a12"]}}, "entities": [)" +
                           entities + R"(
            {"id": "1", "type": "player_start", "at": [1.5, 1.5], "angle": 0},
            {"id": "2", "type": "exit", )" +
                           exit + R"( "at": [10.5, 1.5]}]})"));
    }

    void set(const char* key, std::string_view json) { project.settings.set(key, must(parseJson(json))); }

    void begin() {
        start();
        type("Enter");
    }

    void winAndGoOn() {
        win();
        type("Enter");
    }

    void walk(int frames) {
        setKey("KeyW", true);
        run(frames);
        setKey("KeyW", false);
    }

    int counter(std::string_view name) const { return shell->result().counters[name].integer(-1); }
    const Game& played() { return shell->session().game(); }
    const Campaign& campaign() { return shell->session().campaign(); }

    std::vector<std::string> codes() {
        save();
        Progress progress;
        std::vector<std::string> found;
        for (const Finding& finding : checkProject(folder, progress)) {
            found.push_back(finding.problem.code);
        }
        return found;
    }

    bool reports(const std::string& code) { return std::ranges::count(codes(), code) > 0; }

    CampaignRun botsRun() {
        save();
        AssetStore assets(assetFilesFor(folder / Project::fileName));
        Progress progress;
        return must(
            CampaignRun::play(GameInfo(project), readGameLevels(GameInfo(project), assets), assets, {}, progress));
    }
};

} // namespace

TEST_CASE_METHOD(Adventure, "Health and weapons go on only in a game that carries them, to a level that takes them") {
    const int way = GENERATE(0, 1, 2);
    project.settings.set("carry", way > 0);
    project.settings.set("level_options", Properties{{crypt, Properties{{"afresh", way == 2}}}});
    begin();
    win();
    if (GENERATE(false, true)) {
        start();
    }
    type("Enter");
    REQUIRE(screen() == playing(crypt));
    CHECK(counter("health") == (way == 1 ? 70 : 100));
    CHECK(played().belongings()["in_hand"].text() == (way == 1 ? "shotgun" : "pistol"));
}

TEST_CASE_METHOD(Adventure, "An exit leads to a secret level, which the ending does not need") {
    project.levels = {hall, crypt, vault};
    set("level_options", R"({"maps/vault.grid.json": {"secret": true}})");
    const bool findsIt = GENERATE(false, true);
    writeHall(hall, "", findsIt ? R"("leads_to": "maps/vault.grid.json",)" : "");
    CHECK(reports("unreachable-level") != findsIt);
    begin();
    CHECK(campaign().isHidden(vault));
    winAndGoOn();
    if (findsIt) {
        REQUIRE(screen() == playing(vault));
        winAndGoOn();
    }
    REQUIRE(screen() == playing(crypt));
    winAndGoOn();
    CHECK(screen() == "ending");
}

TEST_CASE_METHOD(Adventure, "A hub is as it was left, after a quit too, and its run replays") {
    set("level_options",
        R"({"maps/hall.grid.json": {"stays": true}, "maps/crypt.grid.json": {"next": "maps/hall.grid.json"}})");
    writeHall(hall, R"({"id": "3", "type": "treasure", "at": [3.5, 1.5]},)", "",
              R"("when start: add visits 1", "once start: add firsts 1")");
    begin();
    winAndGoOn();
    winAndGoOn();
    begin();
    REQUIRE(screen() == playing(hall));
    run();
    CHECK(counter("visits") == 2);
    CHECK(counter("firsts") == 1);
    CHECK(played().scores().back().count == 1);
    CHECK(played().player().position.x < 2);
    walk(2);
    type("Escape");
    choose("Save replay");
    CHECK(must(runReplay(must(readReplay(system->exported)), must(game->readLevel(hall)), game->assets()))
              .counters["visits"]
              .integer() == 2);
    CHECK(reports("unreachable-ending"));
}

TEST_CASE_METHOD(Adventure, "A hub's exit leads on with no tally, and the bot takes each of them") {
    project.levels = {hall, crypt, vault};
    set("level_options",
        R"({"maps/hall.grid.json": {"stays": true}, "maps/crypt.grid.json": {"next": "maps/hall.grid.json"}})");
    writeHall(hall, R"({"id": "3", "type": "exit", "at": [4.5, 1.5], "leads_to": "maps/crypt.grid.json"},)",
              R"("leads_to": "maps/vault.grid.json",)");
    const CampaignRun run = botsRun();
    CHECK(run.campaign.isEndingDue());
    CHECK(run.replays.size() == 4);
    begin();
    setKey("KeyW", true);
    runUntil(playing(crypt));
}

TEST_CASE_METHOD(Adventure, "A game that is killed in mid-level goes on from a few seconds before") {
    begin();
    walk(4);
    run(40);
    const int ticks = played().ticksPlayed();
    const glm::vec3 place = played().player().position;
    begin();
    REQUIRE(screen() == playing(hall));
    CHECK(played().ticksPlayed() > ticks - 4 * ticksPerSecond);
    CHECK(played().player().position == place);
    CHECK(played().belongings()["in_hand"].text() == "shotgun");

    type("Escape");
    choose("Restart");
    choose("Restart");
    CHECK(played().belongings()["in_hand"].text() == "pistol");
}

TEST_CASE_METHOD(Adventure,
                 "A save goes on in a level that has been updated, or else says that the level starts again") {
    begin();
    walk(4);
    type("Escape");
    const glm::vec3 place = played().player().position;
    writeHall(hall, R"({"id": "9", "type": "treasure", "at": [9.5, 1.5]},)");
    begin();
    CHECK(glm::distance(played().player().position, place) < 0.5F);
    CHECK(played().scores().back().outOf == 1);

    std::string& bytes = system->saves.at("small/game-0.json");
    bytes.replace(bytes.find("\"health\": 70"), 12, "\"health\": -7");
    begin();
    CHECK(screen() == playing(hall));
    CHECK(played().player().position.x < 2);
    CHECK_THAT(system->logged, Contains("starts again"));
}

TEST_CASE_METHOD(Adventure, "A checkpoint outlasts a quit, before the loss or after it") {
    writeHall(hall, "", "", R"("when start: wait 1; add gold 1; checkpoint; wait 1; add gold 10; wait 3; lose")");
    begin();
    if (GENERATE(false, true)) {
        run(10);
        type("Escape");
        begin();
        REQUIRE(counter("gold") == 11);
        runUntil("lost");
        type("Enter");
    } else {
        runUntil("lost");
        begin();
    }
    REQUIRE(screen() == playing(hall));
    CHECK(counter("gold") == 1);
}

TEST_CASE_METHOD(Adventure,
                 "A quick save and a slot bring back the level and the whole campaign, but not a worse record") {
    const bool isQuick = GENERATE(false, true);
    begin();
    walk(4);
    run(4);
    type(isQuick ? "F6" : "Escape ArrowDown Enter Enter");
    const glm::vec3 place = played().player().position;
    winAndGoOn();
    REQUIRE(screen() == playing(crypt));
    const int best = campaign().recordOf(hall)["ticks"].integer();
    REQUIRE(best > 0);

    start();
    type(isQuick ? "F9" : "ArrowDown ArrowDown Enter Enter");
    REQUIRE(screen() == playing(hall));
    CHECK(played().player().position == place);
    CHECK_FALSE(campaign().isFinished(hall));
    run(8);
    win();
    CHECK(played().ticksPlayed() > best);
    CHECK(campaign().recordOf(hall)["ticks"].integer() == best);

    const Image picture = *SavedGame::from(saved(isQuick ? "game-1.json" : "game-2.json")).picture;
    CHECK(std::ranges::count(picture.pixels, picture.pixels.front()) < std::ssize(picture.pixels) / 2);
}

TEST_CASE_METHOD(Adventure, "An entity is present only in its difficulties, and rules know which is played") {
    set("difficulties", R"(["Easy", "Fair", "Hard"])");
    writeHall(hall, R"({"id": "3", "type": "treasure", "at": [3.5, 1.5], "difficulties": "13"},)", "",
              R"("when difficulty == 3: add woe 1")");
    const int difficulty = GENERATE(1, 2, 3);
    begin();
    REQUIRE(screen() == "difficulty");
    type(std::array{"ArrowUp Enter", "Enter", "ArrowDown Enter"}[difficulty - 1]);
    begin();
    run();
    CHECK(played().scores().back().outOf == (difficulty == 2 ? 0 : 1));
    CHECK(counter("woe") == (difficulty == 3 ? 1 : 0));
}

TEST_CASE_METHOD(Adventure, "The check finds a level that one difficulty cannot finish") {
    set("difficulties", R"(["Easy", "Hard"])");
    const bool hasKeyInBoth = GENERATE(false, true);
    writeHall(
        hall,
        std::string(
            R"({"id": "4", "type": "door", "at": [6.5, 1.5], "colour": "red"}, {"id": "3", "type": "key", "at": [3.5, 1.5], "difficulties": ")") +
            (hasKeyInBoth ? "12" : "1") + "\"},");
    CHECK(reports("unfinishable") != hasKeyInBoth);
}

TEST_CASE_METHOD(Adventure, "Story pages come once, at their moments, and a condition chooses the ending") {
    const int gold = GENERATE(0, 5);
    set("counters", R"({"gold": {"scope": "game"}})");
    set("story", R"([{"when": "opening", "text": "A"}, {"when": "after", "level": "maps/hall.grid.json", "text": "B"},
        {"when": "before", "level": "maps/crypt.grid.json", "text": "C", "picture": "textures/door.png", "music": "sounds/win.sound.json"},
        {"when": "ending", "if": "gold", "text": "D"}, {"when": "ending", "if": "not gold and finished_crypt", "text": "E"}])");
    writeHall(hall, "", "", "\"when start: add gold " + std::to_string(gold) + "\"");
    CHECK(codes().empty());
    std::string read;
    const auto readOn = [&] {
        while (screen() == "story") {
            read += campaign().duePage()["text"].text();
            type("Enter");
        }
    };
    begin();
    run(8);
    CHECK(played().ticksPlayed() == 0);
    readOn();
    winAndGoOn();
    begin();
    readOn();
    begin();
    REQUIRE(screen() == playing(crypt));
    winAndGoOn();
    readOn();
    CHECK(screen() == "ending");
    CHECK(read == (gold > 0 ? "ABCD" : "ABCE"));
}

TEST_CASE_METHOD(Adventure, "Pins open in order, and a map that is not to be sculpted stays as it is") {
    project.levels = {globe, hall, crypt};
    project.settings.set("world_map", globe);
    project.settings.set("in_order", true);
    project.settings.set("sculpt", false);
    must(writeFile(folder / globe, R"({"kind": "planet", "version": 1, "frequency": 4, "layers": {},
        "settings": {"clouds": 0, "rules": ["when start: add visits 1", "once start: add firsts 1"]},
        "entities": [{"id": "1", "type": "pin", "at": [0, 0, 1], "level": "maps/hall.grid.json"},
                     {"id": "2", "type": "pin", "at": [0.5, 0, 1], "level": "maps/crypt.grid.json"}]})"));
    begin();
    run(2);
    CHECK_FALSE(campaign().isOpen(crypt));
    const Value land = played().save()["cells"];
    click({150, 160});
    CHECK((played().save()["cells"] == land));
    const Level map = must(game->readLevel(globe));
    Input pick{.target = map.surface->cellAt({0.5, 0, 1})};
    pick.held.set(Action::Use);
    shell->session().runner().step(pick);
    run(2);
    REQUIRE(screen() == playing(globe));

    for (const std::string& level : {hall, crypt}) {
        CHECK(counter("visits") == (level == hall ? 1 : 2));
        CHECK(counter("firsts") == 1);
        type("Enter");
        run();
        REQUIRE(screen() == playing(level));
        winAndGoOn();
        run(2);
    }
    CHECK(screen() == "ending");
    CHECK(botsRun().campaign.isEndingDue());

    set("level_options", R"({"maps/hall.grid.json": {"unlock": "finished_crypt"}})");
    CHECK(reports("unreachable-ending"));
    CHECK_THAT(botsRun().setback.text(), Contains("no pin"));
    set("level_options",
        R"({"maps/hall.grid.json": {"unlock": "finished_crypt"}, "maps/crypt.grid.json": {"unlock": "difficulty"}})");
    CHECK_FALSE(reports("unreachable-ending"));
    CHECK(botsRun().replays.front().level == crypt);
}

TEST_CASE_METHOD(Adventure,
                 "A level that needs what an earlier one gives is finishable, for the bot and for the check") {
    set("counters", R"({"seal": {"scope": "game"}})");
    writeHall(crypt, R"({"id": "4", "type": "door", "at": [6.5, 1.5], "key": "seal"},)");
    const bool gives = GENERATE(false, true);
    writeHall(hall, "", "", gives ? R"("when start: add seal 1")" : "");
    CHECK(botsRun().campaign.isEndingDue() == gives);
    CHECK_FALSE(reports("unfinishable"));
    CHECK(reports("unproven") != gives);
}

TEST_CASE_METHOD(Adventure, "An extra level is open from the start, and neither ends the story nor moves it on") {
    project.levels = {hall, crypt, vault};
    set("level_options", R"({"maps/vault.grid.json": {"open": true}})");
    CHECK(codes().empty());
    start();
    type("ArrowDown Enter ArrowDown Enter");
    REQUIRE(screen() == playing(vault));
    winAndGoOn();
    CHECK(screen() == playing(hall));
}

TEST_CASE_METHOD(Adventure, "Slips in the campaign's keys are named") {
    const auto [key, json, code] = GENERATE(table<const char*, const char*, std::string>(
        {{"level_options", R"({"maps/hall.grid.json": {"secert": true}})", "unknown-key"},
         {"level_options", R"({"maps/crypt.grid.json": {"unlock": "gold >"}})", "bad-condition"},
         {"level_options", R"({"maps/crypt.grid.json": {"unlock": "finished_hal"}})", "bad-condition"},
         {"story", R"([{"when": "before", "text": "A"}])", "bad-value"},
         {"story", R"([{"when": "ending", "picture": "pictures/none.png"}])", "missing-asset"},
         {"difficulties", R"(["a", "b", "c", "d", "e"])", "bad-value"},
         {"font", R"("palette.gpl")", "missing-asset"},
         {"carry", R"("yes")", "bad-value"}}));
    CAPTURE(json);
    set(key, json);
    CHECK(reports(code));
}

TEST_CASE_METHOD(Adventure, "Slips in a status bar are named, and the stock ones have none") {
    for (const char* stock : {"hud/grid.hud.json", "hud/tank.hud.json"}) {
        must(writeFile(folder / stock, must(readFile(sourceFolder() / "resources" / stock))));
    }
    CHECK(codes().empty());
    const auto [json, code] =
        GENERATE(table<const char*, std::string>({{R"({"parts": [{"type": "barr"}]})", "bad-value"},
                                                  {R"({"parts": [{"type": "bar", "anchor": "center"}]})", "bad-value"},
                                                  {R"({"parts": [{"type": "bar", "x": "12"}]})", "bad-value"},
                                                  {R"({"parts": [{"type": "bar", "color": "ff0000"}]})", "unknown-key"},
                                                  {R"({"parts": [], "cover": 64})", "unknown-key"},
                                                  {R"({"parts": {}})", "bad-value"}}));
    CAPTURE(json);
    must(writeFile(folder / "hud/grid.hud.json", json));
    CHECK(reports(code));
}

TEST_CASE_METHOD(Adventure, "A story page shows the game's counters") {
    set("counters", R"({"gold": {"scope": "game", "start": 12}})");
    const auto pageWith = [&](const std::string& text) {
        set("story", R"([{"when": "opening", "text": ")" + text + R"("}])");
        system->saves.clear();
        begin();
        REQUIRE(screen() == "story");
        return picture();
    };
    CHECK((pageWith("You have {gold}.") == pageWith("You have 12.")));
    CHECK((pageWith("You have {gold}.") != pageWith("You have 13.")));
}

TEST_CASE_METHOD(Adventure, "A page with a misspelt moment is not said to be an opening") {
    set("story", R"([{"when": "Ending", "text": "A"}])");
    const std::vector<Problem> problems = checkCampaignKeys(GameInfo(project));
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].message.text() == "story 1: “when” cannot be \"Ending\"");
}
