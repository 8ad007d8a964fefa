#pragma once

#include <glm/vec2.hpp>

#include <cstdint>

namespace diorama {

struct DeviceEvent {
    /// The web port's script uses these numbers.
    enum class Type : std::uint8_t {
        KeyDown, ///< `code` is a `Key`. A held key does not repeat.
        KeyUp,
        ButtonDown, ///< `code` is a `MouseButton`.
        ButtonUp,
        PointerMove,
        PointerLeave,
        Motion,    ///< `at` is how far the mouse moved, in logical pixels, whether or not it is held.
        Wheel,     ///< `at.y` is notches away from the player.
        TouchDown, ///< `code` tells fingers apart.
        TouchMove,
        TouchUp,
        FocusLost,
        Quit,
    };
    enum MouseButton : std::uint8_t { Left, Middle, Right };

    Type type = Type::Quit;
    int code = 0;
    /// In the frame's pixels.
    glm::vec2 at{};

    bool isPress() const { return type == Type::KeyDown || type == Type::ButtonDown || type == Type::TouchDown; }
};

} // namespace diorama
