#pragma once

#include "engine/input/Input.h"

#include <array>

namespace diorama {

/// A gamepad's state at one moment.
struct Gamepad {
    /// In the order of the web's standard mapping.
    enum class Button : std::uint8_t {
        South,
        East,
        West,
        North,
        LeftShoulder,
        RightShoulder,
        LeftTrigger,
        RightTrigger,
        Select,
        Start,
        LeftStick,
        RightStick,
        Up,
        Down,
        Left,
        Right,
        Count,
    };

    std::uint16_t buttons = 0;
    /// From -1 to 1, with y up, and with no dead zone taken out.
    glm::vec2 leftStick{};
    glm::vec2 rightStick{};

    bool has(Button button) const { return (buttons >> static_cast<int>(button) & 1U) != 0; }
    void press(Button button) { buttons |= static_cast<std::uint16_t>(1U << static_cast<int>(button)); }
    /// Whether a button is down or a stick is tilted.
    bool isInUse() const;
    void addTo(Controls& controls) const;
};

/// The first gamepad that is connected, and all the others as one.
using Gamepads = std::array<Gamepad, maxPlayers>;

/// As one.
Gamepad merged(const Gamepads& pads);

} // namespace diorama
