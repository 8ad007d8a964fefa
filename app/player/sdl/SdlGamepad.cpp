#include "app/player/sdl/SdlGamepad.h"
#include "app/player/sdl/SdlLibrary.h"

namespace diorama {
namespace {

using Button = Gamepad::Button;

constexpr std::pair<SDL_GameControllerButton, Button> buttons[] = {
    {SDL_CONTROLLER_BUTTON_A, Button::South},
    {SDL_CONTROLLER_BUTTON_B, Button::East},
    {SDL_CONTROLLER_BUTTON_X, Button::West},
    {SDL_CONTROLLER_BUTTON_Y, Button::North},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::LeftShoulder},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::RightShoulder},
    {SDL_CONTROLLER_BUTTON_BACK, Button::Select},
    {SDL_CONTROLLER_BUTTON_START, Button::Start},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, Button::LeftStick},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Button::RightStick},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Button::Up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::Down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::Left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::Right},
};

void addState(SDL_GameController* device, Gamepad& pad) {
    const auto axis = [&](SDL_GameControllerAxis which) {
        return static_cast<float>(sdl().GameControllerGetAxis(device, which)) / SDL_JOYSTICK_AXIS_MAX;
    };
    for (const auto& [theirs, ours] : buttons) {
        if (sdl().GameControllerGetButton(device, theirs) != 0) {
            pad.press(ours);
        }
    }
    if (axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT) > 0.5F) {
        pad.press(Button::LeftTrigger);
    }
    if (axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0.5F) {
        pad.press(Button::RightTrigger);
    }
    pad.leftStick += glm::vec2(axis(SDL_CONTROLLER_AXIS_LEFTX), -axis(SDL_CONTROLLER_AXIS_LEFTY));
    pad.rightStick += glm::vec2(axis(SDL_CONTROLLER_AXIS_RIGHTX), -axis(SDL_CONTROLLER_AXIS_RIGHTY));
}

} // namespace

SdlGamepad::SdlGamepad() : subsystem_(SDL_INIT_GAMECONTROLLER) {
    // State is polled, so events would only pile up.
    sdl().JoystickEventState(SDL_IGNORE);
    sdl().GameControllerEventState(SDL_IGNORE);
}

Gamepads SdlGamepad::read() {
    sdl().GameControllerUpdate();
    Gamepads pads;
    std::size_t place = 0;
    for (int index = 0; index < sdl().NumJoysticks(); ++index) {
        // The subsystem closes what is open when it ends.
        SDL_GameController* device = sdl().GameControllerFromInstanceID(sdl().JoystickGetDeviceInstanceID(index));
        if (device == nullptr && sdl().IsGameController(index) == SDL_TRUE) {
            device = sdl().GameControllerOpen(index);
        }
        if (device != nullptr) {
            addState(device, pads[place]);
            place = 1;
        }
    }
    return pads;
}

} // namespace diorama
