#include "engine/input/PlayerInput.h"
#include "tests/support/Support.h"

using namespace diorama;
using Button = Gamepad::Button;

namespace {

struct Couch {
    Couch() { input.setPlayers(1, 2); }

    void hold(std::string_view key) { input.handle({DeviceEvent::Type::KeyDown, static_cast<int>(keyFromName(key))}); }

    /// Whether each player holds this in the next tick.
    std::pair<bool, bool> holders(Action action) {
        const bool second = input.peekSecond().held.has(action);
        return {input.take({}, false).held.has(action), second};
    }

    PlayerInput input;
};

} // namespace

TEST_CASE_METHOD(Couch, "The arrows are the first player's until a second has joined") {
    hold("ArrowUp");
    CHECK((holders(Action::Forward) == std::pair(true, false)));
    hold("Slash");
    CHECK((holders(Action::Fire) == std::pair(false, true)));
    input.setPlayers(2, 2);
    CHECK((holders(Action::Forward) == std::pair(false, true)));
    hold("KeyW");
    CHECK((holders(Action::Forward) == std::pair(true, true)));
}

TEST_CASE_METHOD(Couch,
                 "A second gamepad is the second player's where there is room, and so is one that presses Select") {
    Gamepads pads;
    pads[1].press(Button::West);
    input.setGamepads(pads);
    CHECK((holders(Action::Fire) == std::pair(false, true)));
    input.setPlayers(1, 1);
    CHECK(holders(Action::Fire).first);

    input.setPlayers(1, 2);
    pads = {};
    pads[0].press(Button::Select);
    input.setGamepads(pads);
    CHECK(holders(Action::Fire).second);
    input.setPlayers(2, 2);
    pads[0].press(Button::Up);
    input.setGamepads(pads);
    CHECK((holders(Action::Forward) == std::pair(false, true)));
}
