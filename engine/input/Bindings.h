#pragma once

#include "engine/input/Input.h"

#include <array>
#include <string>
#include <string_view>

namespace diorama {

/// A key by its place on the keyboard, whatever the layout prints on it: its USB HID usage, which is also SDL's
/// scancode. Only those that the code names are listed.
enum class Key : std::uint8_t {
    None = 0,
    Enter = 40,
    Escape = 41,
    Space = 44,
    F6 = 63,
    F9 = 66,
    F11 = 68,
    Right = 79,
    Left = 80,
    Down = 81,
    Up = 82,
    NumpadEnter = 88,
    RightControl = 228,
    RightShift = 229,
};

/// From a Linux key code. Qt's native scan code, under X11 and Wayland alike, is that code plus 8.
Key keyFromEvdev(int code);
/// From a PC scan code of set 1, as Windows gives them.
Key keyFromScanCode(int code, bool extended);
/// From the name that browsers give the place, such as "KeyW". Saved options use these names too.
Key keyFromName(std::string_view name);
/// Empty for a key that cannot be bound.
std::string_view nameOf(Key key);

/// Which keys do what. A key does one thing.
struct Bindings {
    /// For each action, a first and a second key.
    std::array<std::array<Key, 2>, static_cast<std::size_t>(Action::Count)> keys{};

    static Bindings standard();
    /// Those of a second player at the same keyboard, who takes them from the first on joining.
    static Bindings standardForSecond();

    std::optional<Action> actionOf(Key key) const;
    /// Makes `key` the action's first. An action that had it gets this one's old key in exchange.
    void bind(Action action, Key key);
    bool operator==(const Bindings&) const = default;
};

} // namespace diorama
