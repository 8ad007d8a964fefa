#include "engine/render/Shader.h"
#include "io/formats/image/ImageFile.h"
#include "io/level/ReplayFile.h"
#include "tests/app/player/Player.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
using Type = DeviceEvent::Type;
using Button = Gamepad::Button;

namespace {

const glm::vec2 middle = ScriptedPlatform::size / 2;

std::string playing(const std::string& level) {
    return "playing " + level;
}

} // namespace

TEST_CASE_METHOD(Player, "A game goes from its title through its levels to the ending and the credits") {
    project.levels = {hall, yard};
    start();
    REQUIRE(screen() == "title");
    type("Enter");
    REQUIRE(screen() == playing(hall));
    CHECK(system->holdsPointer);
    win();
    CHECK_FALSE(system->holdsPointer);
    CHECK(system->loudest > 0.02F);
    type("Enter");
    REQUIRE(screen() == playing(yard));
    win();
    if (GENERATE(false, true)) {
        start(); // Quitting here must not cost the ending.
    }
    type("Enter");
    CHECK(screen() == "ending");
    type("Enter");
    CHECK(screen() == "credits");
    type("Escape");
    CHECK(screen() == "title, continuing " + yard);

    type("ArrowDown Enter");
    CHECK(screen() == "confirm");
    type("ArrowDown Enter");
    CHECK(screen() == playing(hall));
    CHECK(saved("progress.json")["finished"].list().empty());
}

TEST_CASE_METHOD(Player, "A pin on the world map leads to its level, and is marked afterwards") {
    project.levels = {globe, hall};
    project.settings.set("world_map", globe);
    start();
    type("Enter");
    REQUIRE(screen() == playing(globe));
    run(2);
    const auto greenPixels = [&] {
        return std::ranges::count_if(picture().pixels, [](Colour c) { return c.g > c.r + 40 && c.g > c.b + 40; });
    };
    const auto before = greenPixels();
    click(middle);
    REQUIRE(screen() == playing(hall));
    win();
    type("Enter");
    REQUIRE(screen() == "ending");
    type("Enter Escape Enter");
    REQUIRE(screen() == playing(globe));
    run(2);
    CHECK(greenPixels() > before + 20);
}

TEST_CASE_METHOD(Player, "A sculpted planet is there on the next start, until it is restarted") {
    project.levels = {globe};
    start(globe);
    const std::uint64_t designed = shell->result().state;
    click(middle + glm::vec2(30, 30));
    const std::uint64_t sculpted = shell->result().state;
    REQUIRE(sculpted != designed);
    send(Type::Quit);
    run();
    CHECK(shell->isFinished());
    start(globe);
    CHECK(shell->result().state == sculpted);
    type("Escape");
    choose("Restart");
    choose("Restart");
    CHECK(shell->result().state == designed);
}

TEST_CASE_METHOD(Player, "The toy's keys undo, redo and save a picture") {
    project.levels = {globe};
    start(globe);
    const std::uint64_t designed = shell->result().state;
    click(middle + glm::vec2(30, 30));
    const std::uint64_t sculpted = shell->result().state;
    REQUIRE(sculpted != designed);
    type("KeyZ");
    CHECK(shell->result().state == designed);
    type("KeyY KeyP");
    CHECK(shell->result().state == sculpted);
    CHECK(must(decodeImage(system->exported)).width == ScriptedPlatform::size.x);
}

TEST_CASE_METHOD(Player, "Losing the focus pauses, and no key sticks") {
    project.levels = {yard};
    start(yard);
    setKey("KeyW", true);
    send(Type::FocusLost);
    run();
    REQUIRE(screen() == "paused");
    const RunResult paused = shell->result();
    run(2);
    CHECK(shell->result() == paused);
    type("Enter Escape");
    send(Type::PointerMove, 0, middle); // As a pointer does when the game lets go of it.
    type("Enter");
    REQUIRE(screen() == playing(yard));
    run(2);
    type("Escape");
    choose("Save replay");
    const Replay replay = must(readReplay(system->exported));
    CHECK(replay.inputs.size() > static_cast<std::size_t>(paused.ticks));
    CHECK(std::ranges::all_of(replay.inputs, [](const Input& input) { return input == Input(); }));

    choose("Restart");
    setKey("ArrowUp", true);
    setKey("Enter", true);
    send(Type::FocusLost);
    run();
    CHECK(screen() == "paused"); // It was lost while the level loaded again.
    CHECK(shell->result().ticks == 0);
}

TEST_CASE_METHOD(Player, "Options and rebound keys work, and are kept") {
    project.levels = {hall};
    start();
    type("ArrowDown Enter");
    REQUIRE(screen() == "options");
    for (int step = 0; step < Options::steps; ++step) {
        type("ArrowLeft ArrowDown ArrowLeft ArrowUp");
    }
    type("ArrowDown ArrowDown Enter");
    CHECK(system->fullScreen);
    choose("Controls");
    choose("Forward");
    REQUIRE(screen() == "press a key");
    type("KeyI");
    CHECK(screen() == "keys");

    system->fullScreen = false;
    system->loudest = 0;
    start(hall);
    CHECK(system->fullScreen);
    setKey("KeyW", true);
    run(12);
    CHECK(screen() == playing(hall));
    setKey("KeyI", true);
    runUntil("won");
    CHECK(system->loudest == 0);
}

TEST_CASE_METHOD(Player, "A gamepad alone gets through the menus and a level") {
    project.levels = {hall};
    start();
    tap(Button::Down);
    tap(Button::South);
    CHECK(screen() == "options");
    tap(Button::East);
    tap(Button::Up);
    tap(Button::South);
    REQUIRE(screen() == playing(hall));
    tap(Button::Start);
    CHECK(screen() == "paused");
    tap(Button::Start);
    system->pad.leftStick = {0, 1};
    runUntil("won");
}

TEST_CASE_METHOD(Player, "Fingers alone get through the menus and a level") {
    project.levels = {yard};
    start();
    MenuPage title{"", MenuPage::Style::Title, project.title()};
    title.items.resize(4);
    const MenuLayout layout(title, {ScriptedPlatform::size}, *Typeface::builtIn());
    touch(layout.rows.front().centre() * layout.screen.dot);
    REQUIRE(screen() == playing(yard));
    const std::vector<TouchControls::Button> buttons = shell->session().input().touch().buttons(system->frame());
    touch(std::ranges::find(buttons, Action::Count, &TouchControls::Button::action)->centre);
    REQUIRE(screen() == "paused");
    send(Type::KeyDown, static_cast<int>(Key::Escape));
    send(Type::TouchDown, 1, {50, 180});
    send(Type::TouchMove, 1, {50, 120});
    runUntil("won");
}

TEST_CASE_METHOD(Player, "A damaged or newer save is set aside with a message") {
    const std::string bytes = GENERATE("{\"version\": 1, \"curr", R"({"version": 2, "current": "maps/yard.map"})");
    project.levels = {yard};
    system->saves["small/progress.json"] = bytes;
    start();
    CHECK(screen() == "title");
    REQUIRE(system->saves.size() == 1);
    const auto [aside, kept] = *system->saves.begin();
    CHECK(kept == bytes);
    CHECK_THAT(system->logged, Contains("set aside as " + aside.substr(aside.find('/') + 1)));
    type("Enter");
    CHECK(saved("progress.json")["current"].text() == yard);
    CHECK(system->saves.at(aside) == bytes);
}

TEST_CASE_METHOD(Player, "A save that fails says why in the game's own words, and the game goes on") {
    project.levels = {yard};
    project.settings.set("text", Properties{{"Not saved: %1", "Не сохранено: %1"}});
    system->diskIsFull = true;
    start();
    type("Enter");
    CHECK_THAT(system->logged, Contains("Не сохранено: the disk is full"));
    CHECK(screen() == playing(yard));
}

TEST_CASE_METHOD(Player, "A level that is only tried by its name does not become the one to continue") {
    project.levels = {hall, yard};
    start(yard);
    REQUIRE(screen() == playing(yard));
    start();
    CHECK(screen() == "title");
}

TEST_CASE_METHOD(Player, "What the graphics driver refuses stops the game with its cause, and frees the pointer") {
    start(hall);
    REQUIRE(system->holdsPointer);
    const Shader refused("sketch.vert", "sketch.frag", "not a shader\n");
    shell->update(system->frame());
    CHECK(shell->isFinished());
    REQUIRE(shell->failure());
    CHECK_THAT(shell->failure()->text(), Contains("sketch.frag"));
    CHECK_FALSE(system->holdsPointer);
}
