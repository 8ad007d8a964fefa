#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/menus/SpeechLayout.h"
#include "io/export/GamePacker.h"
#include "io/level/ReplayFile.h"
#include "tests/app/player/Player.h"

#include <numeric>

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
using Type = DeviceEvent::Type;
using Button = Gamepad::Button;

namespace {

const std::string pit = "maps/pit.map";
const glm::vec2 middle = ScriptedPlatform::size / 2;

struct RuledGame : Player {
    RuledGame() {
        project.levels = {yard, pit};
        project.settings.set("counters", must(parseJson(R"({"Gold": {"scope": "game"}, "keys": {"start": 2}})")));
        writeMap(pit, {});
    }

    /// Holding Forward from the start crosses "line" and wins.
    void writeMap(const std::string& path, const std::vector<std::string>& rules) const {
        std::string text = "Tags:\nTaskScript ReachGoalTask\n";
        for (const std::string& rule : rules) {
            text += "Rule " + rule + "\n";
        }
        must(writeFile(folder / path, text + "Objects:\nPoint 0 0 -8 0 0 0 0 PlayerStart\nPoint 0 0 8 0 0 0 0 Goal\n"
                                             "Point 0 0 0 0 0 0 0 Marker name=line\n"
                                             "Point 20 0 0 0 0 0 0 Marker name=Ferry\n"
                                             "Point 90 0 90 0 180 0 0 EnemySpawn\n"));
    }
    void begin() {
        start();
        type("Enter");
    }
    int counter(std::string_view name) const { return shell->result().counters[name].integer(-1); }
    /// From the pause menu of a game with no world map.
    Replay savedReplay() {
        type("Escape");
        choose("Save replay");
        return must(readReplay(system->exported));
    }
    int pixelsUnlike(const Image& other) {
        const Image now = picture();
        return std::inner_product(now.pixels.begin(), now.pixels.end(), other.pixels.begin(), 0, std::plus(),
                                  [](Colour a, Colour b) { return a != b ? 1 : 0; });
    }
};

} // namespace

TEST_CASE_METHOD(RuledGame, "A question is answered from any device, and the press does nothing else") {
    writeMap(yard, {R"(when start: ask "Which?" "One" "Two" "Three" into answer)"});
    begin();
    run(2);
    const SpeechLayout layout({"Which?", {"One", "Two", "Three"}}, {ScriptedPlatform::size}, *Typeface::builtIn());
    const glm::vec2 second = layout.answers[1].box.centre();
    const std::vector<std::function<void()>> ways{
        [&] { type("Digit2"); },
        [&] { type("ArrowUp ArrowUp Enter"); },
        [&] {
            send(Type::Wheel, 0, {0, -1});
            type("KeyE");
        },
        [&] {
            tap(Button::Down);
            tap(Button::South);
        },
        [&] { click(second); },
        [&] { touch(second); },
    };
    REQUIRE(counter("answer") == 0);
    ways[GENERATE(range(0, 6))]();
    run();
    CHECK(counter("answer") == 2);
    const Replay replay = savedReplay();
    CHECK(std::ranges::count(replay.inputs, 2, &Input::answer) == 1);
    CHECK(std::ranges::all_of(replay.inputs, [](const Input& input) { return input.held == Actions(); }));
    CHECK(must(runReplay(replay, must(game->readLevel(yard)), game->assets())).counters["answer"].integer() == 2);
}

TEST_CASE_METHOD(RuledGame, "What a rule says shows in the game's own words, and then goes") {
    const auto pictureAt = [&](const std::string& text, int frames) {
        writeMap(yard, {"when start: set gold 7; say \"" + text + "\""});
        start(yard);
        run(frames);
        return picture();
    };
    project.settings.set("text", Properties{{"You have {gold}.", "{gold} Taler."}});
    const Image literal = pictureAt("7 Taler.", 4);
    pictureAt("You have {gold}.", 4);
    const int noise = pixelsUnlike(literal);
    pictureAt("", 4);
    CHECK(pixelsUnlike(literal) > noise + 500);
    const Image silent = pictureAt("", 16);
    pictureAt("You have {gold}.", 16);
    CHECK(pixelsUnlike(silent) < 100);
    CHECK(noise < 100);
}

TEST_CASE("Any speech stays between the status bars, and all of its text shows in time") {
    const glm::ivec2 size = GENERATE(glm::ivec2(320, 240), glm::ivec2(1280, 720), glm::ivec2(400, 900));
    const int words = GENERATE(1, 40, 400);
    std::string text;
    for (int word = 0; word < words; ++word) {
        text += "word" + std::to_string(word) + " ";
    }
    const std::vector<std::string> answers(GENERATE(0, 2, 6), text);
    std::set<std::string> seen;
    for (int step = 0; step < 200; ++step) {
        const SpeechLayout layout({text, answers, static_cast<float>(step) / 200}, {size}, *Typeface::builtIn());
        const glm::vec2 low = layout.panel.corner * layout.screen.dot;
        const glm::vec2 high = low + layout.panel.size * layout.screen.dot;
        REQUIRE((low.x >= 0 && high.x <= static_cast<float>(size.x)));
        REQUIRE((low.y >= 32 * layout.screen.dot && high.y <= 0.8F * static_cast<float>(size.y)));
        for (const std::string& line : layout.lines) {
            std::ranges::for_each(splitWords(line), [&](std::string_view word) { seen.emplace(word); });
        }
    }
    CHECK(std::ssize(seen) == words);
}

TEST_CASE("Speech on a phone that lies on its side keeps between the thumbs") {
    const Frame frame{{844, 390}};
    const float reach = TouchControls::reachOn(frame).x;
    const SpeechLayout layout({std::string(400, 'm')}, frame, *Typeface::builtIn(), {reach, 0});
    CHECK(layout.panel.corner.x * layout.screen.dot >= reach - layout.screen.dot);
    TouchControls controls;
    controls.setScheme({.buttons = {.bits = ~0U}});
    REQUIRE(controls.buttons(frame).size() == 6);
    for (const TouchControls::Button& button : controls.buttons(frame)) {
        CHECK(button.centre.x - button.radius >= (layout.panel.corner.x + layout.panel.size.x) * layout.screen.dot);
    }
}

TEST_CASE_METHOD(RuledGame, "Counters of the game go on, outlast a quit and a restart, and end with New game") {
    writeMap(yard, {"when line entered: add gold 5; add keys 1; add lives 1"});
    writeMap(pit, {"when start: add gold 100"});
    begin();
    win();
    if (GENERATE(false, true)) {
        type("ArrowDown Enter"); // Trying again must not pay twice.
        REQUIRE(counter("gold") == 0);
        win();
    }
    type("Enter");
    run(2);
    REQUIRE(screen() == "playing " + pit);
    CHECK(counter("gold") == 105);
    CHECK(counter("keys") == 2);
    CHECK(counter("lives") == 3);
    type("Escape");
    type("ArrowDown Enter");
    run(2);
    CHECK(counter("gold") == 105);
    begin();
    run(2);
    CHECK(counter("gold") == 105);
    CHECK(savedReplay().start.counters == Properties{{"gold", 5}});
    start();
    type("ArrowDown Enter");
    type("ArrowDown Enter");
    REQUIRE(screen() == "playing " + yard);
    CHECK(counter("gold") == 0);
}

TEST_CASE_METHOD(RuledGame, "go wins the level and leads to an entrance, even from the last level") {
    project.levels = {pit, yard};
    writeMap(yard, {R"(when start: wait 1; add gold 3; go "maps/pit.map" at ferry)"});
    writeMap(pit, {"when ferry entered: add arrived 1"});
    start(yard);
    runUntil("playing " + pit);
    for (int visit = 0; visit < 2; ++visit) {
        run(2);
        CHECK(counter("gold") == 3);
        CHECK(counter("arrived") == 1);
        begin();
        REQUIRE(screen() == "playing " + pit);
    }
    CHECK(saved("progress.json")["finished"].at(0).text() == yard);
}

TEST_CASE_METHOD(RuledGame, "A player who loses goes on from a checkpoint, and the replay is right") {
    writeMap(yard, {"when start: wait 1; add gold 1; checkpoint; wait 1; add gold 10; wait 2; lose"});
    begin();
    runUntil("lost");
    REQUIRE(counter("gold") == 11);
    type("Enter");
    REQUIRE(screen() == "playing " + yard);
    CHECK(counter("gold") == 1);
    type("Space");
    const Replay replay = savedReplay();
    CHECK(must(runReplay(replay, must(game->readLevel(yard)), game->assets())).ticks < 2 * ticksPerSecond);
}

TEST_CASE_METHOD(RuledGame, "A rule that is stopped is logged once") {
    writeMap(yard, {"when every 0.1: fire line", "when line fired: fire line"});
    begin();
    run(4);
    CHECK_THAT(system->logged, Contains(yard + ": the rule “when line fired: fire line” was stopped"));
    CHECK(std::ranges::count(system->logged, '\n') == 1);
}

TEST_CASE_METHOD(RuledGame, "An export has the game's rules and their sounds, and refuses a way to nowhere") {
    project.settings.set("rules", Value::List{R"(when start: add gold 9; sound "sounds/step.sound.json")"});
    begin();
    run(2);
    CHECK(counter("gold") == 9);
    CHECK(game->assets().exists("sounds/step.sound.json"));
    writeMap(yard, {R"(when start: go "maps/hall.grid.json")"});
    Progress progress;
    CHECK_THAT(errorOf(packGame(std::make_shared<FolderSource>(std::vector{folder}), progress)),
               Contains("not among the game's levels"));
}

TEST_CASE_METHOD(RuledGame, "A world map unlocks a pin by counters that were won since it was saved") {
    project.levels = {globe, yard, pit};
    project.settings.set("world_map", globe);
    must(writeFile(folder / globe, R"({"kind": "planet", "version": 1, "frequency": 4, "layers": {},
        "settings": {"clouds": 0, "rules": ["when gold < 5: close castle", "when gold >= 5: open castle"]},
        "entities": [{"id": "1", "type": "pin", "at": [0, 0, 1], "level": "maps/pit.map", "name": "castle",
                      "rules": ["when used if gold < 5: add gold 1; go \"maps/yard.map\""]}]})"));
    writeMap(yard, {"when line entered: add gold 5"});
    begin();
    run(2);
    CHECK_FALSE(game->newCampaign().isOpen(pit));
    click(middle);
    REQUIRE(screen() == "playing " + yard);
    win();
    type("Enter");
    REQUIRE(screen() == "playing " + globe);
    run(2);
    CHECK(counter("gold") == 6);
    click(middle);
    CHECK(screen() == "playing " + pit);
}
