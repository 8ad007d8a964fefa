#include "tests/app/player/Player.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
using Type = DeviceEvent::Type;

namespace {

const glm::vec2 someLand = glm::vec2(ScriptedPlatform::size / 2) + glm::vec2(30, 30);

} // namespace

TEST_CASE_METHOD(Player, "A game whose GL context is lost pauses, and goes on as it was when one is back") {
    const std::string level = GENERATE(hall, yard, globe);
    start(level);
    run(3);
    const RunResult before = shell->result();
    system->isContextLost = true;
    run(3);
    system->isContextLost = false;
    system->window.frame(system->windowSize).clear(Colour::rgb(0));
    run();
    REQUIRE(screen() == "paused");
    CHECK(shell->result() == before);
    type("Enter");
    run(2);
    CHECK(shell->result().ticks > before.ticks);
    CHECK(std::ranges::count(picture().pixels, Colour::rgb(0)) < 320 * 240 / 2);
}

TEST_CASE_METHOD(Player, "A window never writes over what another has saved, and goes on from there") {
    project.levels = {globe, hall, yard};
    project.settings.set("world_map", globe);
    start();
    type("Enter");
    run(2);
    const bool wasPaused = GENERATE(true, false);
    if (wasPaused) {
        send(Type::FocusLost);
        run();
    }
    std::optional<Shell> other(std::in_place, *system, *game, Launch{hall});
    const auto runOther = [&](const std::string& wanted) {
        for (int frame = 0; frame < 100 && other->screen() != wanted; ++frame) {
            system->seconds += 0.25;
            other->update(system->frame());
        }
        REQUIRE(other->screen() == wanted);
    };
    setKey("KeyW", true);
    runOther("won");
    other.emplace(*system, *game, Launch{globe});
    runOther("playing " + globe);
    send(Type::PointerMove, 0, someLand);
    send(Type::ButtonDown, DeviceEvent::Left, someLand);
    send(Type::ButtonUp, DeviceEvent::Left, someLand);
    system->seconds += 0.25;
    other->update(system->frame());
    send(Type::FocusLost);
    runOther("paused");
    const std::uint64_t sculpted = other->result().state;
    const auto stored = system->saves;

    click(someLand - 60.0F);
    run(16);
    CHECK(screen().starts_with("title"));
    CHECK_THAT(system->logged, Contains("played in another window"));
    CHECK(system->saves == stored);
    CHECK(shell->session().campaign().isFinished(hall));
    start(globe);
    CHECK(shell->result().state == sculpted);
}

TEST_CASE_METHOD(Player, "What cannot be saved is kept for the visit, and the failure is told once") {
    project.levels = {globe, hall};
    project.settings.set("world_map", globe);
    system->diskIsFull = true;
    start();
    type("Enter");
    const std::uint64_t designed = shell->result().state;
    click(someLand);
    const std::uint64_t sculpted = shell->result().state;
    REQUIRE(sculpted != designed);
    click(ScriptedPlatform::size / 2);
    REQUIRE(screen() == "playing " + hall);
    const std::string told = system->logged;
    run(16);
    CHECK(system->logged == told);
    type("Escape");
    choose("World map");
    CHECK(shell->result().state == sculpted);
}

TEST_CASE_METHOD(Player, "A double click or a double tap on Resume builds nothing") {
    project.levels = {globe};
    start(globe);
    const std::uint64_t designed = shell->result().state;
    type("Escape");
    run(3);
    const glm::vec2 resume = selectedRow().centre();
    const bool taps = GENERATE(true, false);
    const auto press = [&] { taps ? touch(resume) : click(resume); };
    press();
    press();
    REQUIRE(screen() == "playing " + globe);
    CHECK(shell->result().state == designed);
    press();
    CHECK(shell->result().state != designed);
}

TEST_CASE_METHOD(Player, "Firing as a level ends chooses nothing from its tally") {
    project.levels = {yard, hall};
    start(yard);
    const bool taps = GENERATE(true, false);
    // Where the choices will be.
    const auto fire = [&] { taps ? touch({60, 228}) : type("Space"); };
    setKey("KeyW", true);
    for (int shot = 0; shot < 100 && screen() != "won"; ++shot) {
        fire();
    }
    for (int shot = 0; shot < 6; ++shot) {
        fire();
    }
    REQUIRE(screen() == "won");
    CHECK(system->exported.empty());
    run(3);
    taps ? touch(selectedRow().centre()) : type("Space");
    CHECK(screen() == "playing " + hall);
}

TEST_CASE_METHOD(Player, "Restart asks first, and is not next to Resume") {
    start(yard);
    run(2);
    type("Escape");
    const int ticks = shell->result().ticks;
    CHECK(shell->menus().top().items[1].label != "Restart");
    choose("Restart");
    REQUIRE(screen() == "confirm");
    type("Enter");
    CHECK(shell->result().ticks == ticks);
}

TEST_CASE_METHOD(Player, "A page in a frame does not claim that a replay is saved") {
    system->isFramed = GENERATE(true, false);
    start(yard);
    type("Escape");
    choose("Save replay");
    CHECK((system->logged.find("is saved") == std::string::npos) == system->isFramed);
    CHECK((system->logged.find("asked to download") != std::string::npos) == system->isFramed);
}

TEST_CASE_METHOD(Player, "A key or a thumb that is held while a level loads moves the player") {
    project.levels = {yard};
    start();
    setKey("Enter", true);
    if (GENERATE(true, false)) {
        setKey("KeyW", true);
    } else {
        send(Type::TouchDown, 1, {50, 180});
        send(Type::TouchMove, 1, {50, 120});
    }
    runUntil("won");
}

TEST_CASE_METHOD(Player, "Leaving the full screen pauses, unless the player used the game's own key") {
    start(yard);
    type("F11");
    run();
    type("F11");
    run();
    CHECK(screen() == "playing " + yard);
    type("F11");
    run();
    system->fullScreen = false;
    run();
    CHECK(screen() == "paused");
}

TEST_CASE_METHOD(Player, "With Keep every replay, a player who gives up leaves one") {
    start(yard);
    type("Escape");
    choose("Options");
    const bool keeps = GENERATE(true, false);
    if (keeps) {
        choose("Keep every replay");
    }
    type("Escape Escape");
    send(Type::Quit);
    run();
    CHECK(system->exported.empty() != keeps);
}
