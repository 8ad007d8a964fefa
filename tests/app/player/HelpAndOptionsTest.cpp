#include "app/player/Help.h"
#include "app/player/windows/AbsoluteMouse.h"
#include "engine/play/hud/Hud.h"
#include "tests/app/player/Player.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
using Type = DeviceEvent::Type;

namespace {

struct OptionsPlayer : Player {
    /// From a level, and back to it.
    void change(std::string_view option, std::string_view keys) {
        type("Escape");
        choose("Options");
        select(option);
        type(keys);
        type("Escape Escape");
    }
    std::string help() { return helpFor(shell->session(), {}); }
    std::size_t topicsSeen() const {
        return system->saves.contains("small/options.json") ? saved("options.json")["seen_help"].list().size() : 0;
    }
};

} // namespace

TEST_CASE_METHOD(OptionsPlayer, "Help is for the kind of level and the device in hand") {
    start(hall);
    CHECK_THAT(help(), Contains("W A S D") && Contains("mouse looks") && Contains("Tab shows the map") &&
                           Contains("change weapons"));
    tap(Gamepad::Button::LeftStick);
    CHECK_THAT(help(), Contains("Left stick") && Contains("right stick") && !Contains("W A S D"));
    touch({200, 100});
    CHECK_THAT(help(), Contains("on the left") && Contains("on the right") && !Contains("stick"));
    start(yard);
    CHECK_THAT(help(), Contains("W A S D") && !Contains("mouse") && !Contains("map"));
    type("Escape");
    choose("How to play");
    CHECK(shell->menus().top().text == help());
}

TEST_CASE_METHOD(OptionsPlayer, "Help shows for each kind and device until it has been seen, whatever has been won") {
    constexpr int tenSeconds = 40;
    project.levels = {yard, hall};
    start();
    type("Enter");
    win();
    CHECK(topicsSeen() == 0);
    type("Enter");
    run(16);
    const Image withHelp = picture();
    run(tenSeconds - 16);
    CHECK(topicsSeen() == 1);
    start(hall);
    run(16);
    CHECK((picture().cropped(0, 60, 320, 60) != withHelp.cropped(0, 60, 320, 60)));
    tap(Gamepad::Button::LeftStick);
    run(tenSeconds);
    CHECK(topicsSeen() == 2);
}

TEST_CASE_METHOD(OptionsPlayer, "The game says so when the browser keeps back the pointer") {
    start(hall);
    run(44);
    const Image held = picture().cropped(0, 10, 320, 20);
    system->allowsPointerAndSound = false;
    run(4);
    CHECK((picture().cropped(0, 10, 320, 20) != held));
    system->allowsPointerAndSound = true;
    run();
    CHECK((picture().cropped(0, 10, 320, 20) == held));
}

TEST_CASE_METHOD(OptionsPlayer, "Touch buttons are those that the level uses, large enough, and clear of its bar") {
    system->windowSize = GENERATE(glm::ivec2(360, 640), glm::ivec2(844, 390));
    const auto [level, count] = GENERATE(std::pair(hall, 5), std::pair(yard, 2), std::pair(globe, 1));
    start(level);
    const glm::vec2 covered = shell->session().controls().covered;
    CHECK((covered.x + covered.y > 0) == (level != globe));
    const auto buttons = shell->session().input().touch().buttons(system->frame());
    CHECK(std::ssize(buttons) == count);
    for (const TouchControls::Button& button : buttons) {
        CHECK(2 * button.radius >= ScreenMetrics::leastTarget);
        CHECK(button.centre.y - button.radius >= covered.x);
        CHECK(button.centre.y + button.radius <= static_cast<float>(system->windowSize.y) - covered.y);
        for (const TouchControls::Button& other : buttons) {
            CHECK((&other == &button || glm::distance(other.centre, button.centre) > other.radius + button.radius));
        }
    }
}

TEST_CASE_METHOD(OptionsPlayer, "A finger alone reaches Back at the end of a long menu") {
    system->windowSize = {844, 390};
    const bool swipes = GENERATE(true, false);
    start();
    choose("Options");
    const auto layout = [&] { return MenuLayout(shell->menus().top(), system->frame(), *shell->menus().typeface); };
    const auto showsEnd = [&] {
        return layout().firstItem + layout().rows.size() == shell->menus().top().items.size();
    };
    REQUIRE_FALSE(showsEnd());
    const auto lastRow = [&] { return layout().rows.back().centre() * layout().screen.dot; };
    for (int attempt = 0; attempt < 4 && !showsEnd(); ++attempt) {
        run(4);
        if (swipes) { // One move each, as a quick flick gives.
            send(DeviceEvent::Type::TouchDown, 1, {400, 340});
            send(DeviceEvent::Type::TouchMove, 1, {400, 60});
            send(DeviceEvent::Type::TouchUp, 1, {400, 60});
        } else {
            touch(lastRow() + glm::vec2(0, 0.7F * layout().screen.rowHeight * layout().screen.dot));
        }
    }
    REQUIRE(showsEnd());
    run(4);
    touch(lastRow());
    CHECK(shell->screen() == "title");
}

TEST_CASE_METHOD(OptionsPlayer, "A grid map fills an upright screen") {
    system->windowSize = {360, 640};
    start(hall);
    run(3);
    for (const int top : {10, 520}) {
        CHECK(std::ranges::count(picture().cropped(0, top, 360, 10).pixels, Colour::rgb(0)) < 1800);
    }
}

TEST_CASE_METHOD(OptionsPlayer, "Options shows the screen as it is, and no other option changes it") {
    start();
    choose("Options");
    choose("Full screen");
    REQUIRE(system->fullScreen);
    system->fullScreen = false;
    system->allowsFullScreen = false; // As a browser does not, until the first key.
    start();
    system->allowsFullScreen = true;
    choose("Options");
    type("ArrowLeft");
    CHECK_FALSE(system->fullScreen);
    select("Full screen");
    CHECK(shell->menus().top().items[shell->menus().top().selected].get() == 0);
}

TEST_CASE_METHOD(OptionsPlayer, "An option's left arrow steps back, and its right arrow forward") {
    start();
    choose("Options");
    select("Quality");
    const MenuLayout layout(shell->menus().top(), system->frame(), *Typeface::builtIn());
    const ScreenBox box = layout.valueBox(selectedRow());
    click({box.corner.x + 2, box.centre().y});
    CHECK(saved("options.json")["quality"].integer() == 2);
    select("Quality");
    click({box.corner.x + box.size.x - 2, selectedRow().centre().y});
    CHECK(saved("options.json")["quality"].integer() == 0);
}

TEST_CASE_METHOD(OptionsPlayer, "Taking another action's key says what became of that action") {
    start();
    choose("Options");
    choose("Controls");
    choose("Forward");
    type("KeyE");
    CHECK(shell->menus().top().text == "“Use” had that key, and now has W.");
    type("Enter");
    CHECK(screen() == "keys");
}

TEST_CASE_METHOD(OptionsPlayer, "The field of view and larger text change the picture") {
    system->windowSize = {640, 480};
    start(hall);
    run(12);
    const Image usual = picture().cropped(0, 230, 200, 100);
    change("Field of view", "ArrowRight");
    CHECK((picture().cropped(0, 230, 200, 100) != usual));
    change("Field of view", "ArrowLeft");
    CHECK((picture().cropped(0, 230, 200, 100) == usual));

    Frame frame = system->frame();
    const float dot = ScreenMetrics(frame).dot;
    frame.hasLargeText = true;
    CHECK(ScreenMetrics(frame).dot > dot);
    type("Escape");
    const Image small = picture();
    type("Escape");
    change("Larger text", "Enter");
    type("Escape");
    CHECK((picture() != small));
}

TEST_CASE("Inverted look turns only up and down round, and only where the mouse looks") {
    PlayerInput input;
    input.setPointerHeld(true);
    input.setLookInverted(true);
    const bool looks = GENERATE(true, false);
    input.handle({Type::Motion, 0, {3, 4}});
    CHECK(input.take({{320, 240}}, looks).motion == glm::vec2(3, looks ? -4 : 4));
}

TEST_CASE("A mouse that reports places turns the view without end") {
    constexpr glm::vec2 size{800, 600};
    AbsoluteMouse mouse;
    glm::vec2 place(0);
    float turned = mouse.moveTo(place, size).x;
    int asked = 0;
    for (int report = 0; report < 1000; ++report) {
        place.x += 10;
        const float moved = mouse.moveTo(place, size).x;
        CHECK(moved >= 0);
        turned += moved;
        // A remote pointer obeys late.
        asked = mouse.needsMiddle() ? asked + 1 : 0;
        place.x = asked == 3 ? 0 : place.x;
    }
    CHECK(turned > 9000);
}

TEST_CASE_METHOD(Player, "A level with no weapon and no enemy speaks of neither") {
    std::filesystem::remove(folder / "entities/pistol.json");
    start(hall);
    type("Escape");
    choose("How to play");
    CHECK_THAT(shell->menus().top().text, Catch::Contains("talks") && !Catch::Contains("fire"));
    CHECK(tallyOf(shell->session().game(), {}).size() == 1);
}

TEST_CASE_METHOD(Player, "Touch buttons keep above a status bar that floats over the picture") {
    must(writeFile(
        folder / "hud/grid.hud.json",
        R"({"version": 1, "width": 320, "height": 240, "parts": [{"type": "panel", "anchor": "bottom_right", "width": 90, "height": 50}]})"));
    start(hall);
    run(2);
    for (const TouchControls::Button& button : shell->session().input().touch().buttons(system->frame())) {
        CHECK(button.centre.y + button.radius <= 240 - 50);
    }
}
