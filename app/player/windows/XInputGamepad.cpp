#include "app/player/windows/XInputGamepad.h"

#include <windows.h>
#include <xinput.h>

namespace diorama {
namespace {

using Button = Gamepad::Button;

constexpr std::pair<WORD, Button> buttons[] = {
    {XINPUT_GAMEPAD_A, Button::South},
    {XINPUT_GAMEPAD_B, Button::East},
    {XINPUT_GAMEPAD_X, Button::West},
    {XINPUT_GAMEPAD_Y, Button::North},
    {XINPUT_GAMEPAD_LEFT_SHOULDER, Button::LeftShoulder},
    {XINPUT_GAMEPAD_RIGHT_SHOULDER, Button::RightShoulder},
    {XINPUT_GAMEPAD_BACK, Button::Select},
    {XINPUT_GAMEPAD_START, Button::Start},
    {XINPUT_GAMEPAD_LEFT_THUMB, Button::LeftStick},
    {XINPUT_GAMEPAD_RIGHT_THUMB, Button::RightStick},
    {XINPUT_GAMEPAD_DPAD_UP, Button::Up},
    {XINPUT_GAMEPAD_DPAD_DOWN, Button::Down},
    {XINPUT_GAMEPAD_DPAD_LEFT, Button::Left},
    {XINPUT_GAMEPAD_DPAD_RIGHT, Button::Right},
};

} // namespace

Gamepads XInputGamepad::read(double seconds) {
    constexpr BYTE halfPulled = 127;
    Gamepads pads;
    std::size_t place = 0;
    for (DWORD slot = 0; slot < askAgainAt_.size(); ++slot) {
        XINPUT_STATE state{};
        if (seconds >= askAgainAt_[slot] && XInputGetState(slot, &state) != ERROR_SUCCESS) {
            askAgainAt_[slot] = seconds + 2;
        }
        Gamepad& pad = pads[place];
        place = seconds >= askAgainAt_[slot] ? 1 : place;
        for (const auto& [theirs, ours] : buttons) {
            if ((state.Gamepad.wButtons & theirs) != 0) {
                pad.press(ours);
            }
        }
        if (state.Gamepad.bLeftTrigger > halfPulled) {
            pad.press(Button::LeftTrigger);
        }
        if (state.Gamepad.bRightTrigger > halfPulled) {
            pad.press(Button::RightTrigger);
        }
        pad.leftStick += glm::vec2(state.Gamepad.sThumbLX, state.Gamepad.sThumbLY) / 32768.0F;
        pad.rightStick += glm::vec2(state.Gamepad.sThumbRX, state.Gamepad.sThumbRY) / 32768.0F;
    }
    return pads;
}

} // namespace diorama
