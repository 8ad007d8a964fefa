#include "engine/input/Bindings.h"

#include <algorithm>
#include <span>

namespace diorama {
namespace {

struct KeyPlace {
    std::uint8_t usage = 0;
    std::uint8_t evdev = 0;
    std::string_view name;
};

// clang-format off
constexpr KeyPlace places[] = {
    {4, 30, "KeyA"}, {5, 48, "KeyB"}, {6, 46, "KeyC"}, {7, 32, "KeyD"}, {8, 18, "KeyE"}, {9, 33, "KeyF"},
    {10, 34, "KeyG"}, {11, 35, "KeyH"}, {12, 23, "KeyI"}, {13, 36, "KeyJ"}, {14, 37, "KeyK"}, {15, 38, "KeyL"},
    {16, 50, "KeyM"}, {17, 49, "KeyN"}, {18, 24, "KeyO"}, {19, 25, "KeyP"}, {20, 16, "KeyQ"}, {21, 19, "KeyR"},
    {22, 31, "KeyS"}, {23, 20, "KeyT"}, {24, 22, "KeyU"}, {25, 47, "KeyV"}, {26, 17, "KeyW"}, {27, 45, "KeyX"},
    {28, 21, "KeyY"}, {29, 44, "KeyZ"},
    {30, 2, "Digit1"}, {31, 3, "Digit2"}, {32, 4, "Digit3"}, {33, 5, "Digit4"}, {34, 6, "Digit5"}, {35, 7, "Digit6"},
    {36, 8, "Digit7"}, {37, 9, "Digit8"}, {38, 10, "Digit9"}, {39, 11, "Digit0"},
    {40, 28, "Enter"}, {41, 1, "Escape"}, {42, 14, "Backspace"}, {43, 15, "Tab"}, {44, 57, "Space"},
    {45, 12, "Minus"}, {46, 13, "Equal"}, {47, 26, "BracketLeft"}, {48, 27, "BracketRight"}, {49, 43, "Backslash"},
    {51, 39, "Semicolon"}, {52, 40, "Quote"}, {53, 41, "Backquote"}, {54, 51, "Comma"}, {55, 52, "Period"},
    {56, 53, "Slash"}, {57, 58, "CapsLock"}, {63, 64, "F6"},
    {66, 67, "F9"}, {68, 87, "F11"},
    {73, 110, "Insert"}, {74, 102, "Home"}, {75, 104, "PageUp"}, {76, 111, "Delete"}, {77, 107, "End"},
    {78, 109, "PageDown"}, {79, 106, "ArrowRight"}, {80, 105, "ArrowLeft"}, {81, 108, "ArrowDown"},
    {82, 103, "ArrowUp"},
    {84, 98, "NumpadDivide"}, {85, 55, "NumpadMultiply"}, {86, 74, "NumpadSubtract"}, {87, 78, "NumpadAdd"},
    {88, 96, "NumpadEnter"}, {89, 79, "Numpad1"}, {90, 80, "Numpad2"}, {91, 81, "Numpad3"}, {92, 75, "Numpad4"},
    {93, 76, "Numpad5"}, {94, 77, "Numpad6"}, {95, 71, "Numpad7"}, {96, 72, "Numpad8"}, {97, 73, "Numpad9"},
    {98, 82, "Numpad0"}, {99, 83, "NumpadDecimal"}, {100, 86, "IntlBackslash"},
    {224, 29, "ControlLeft"}, {225, 42, "ShiftLeft"}, {226, 56, "AltLeft"}, {228, 97, "ControlRight"},
    {229, 54, "ShiftRight"}, {230, 100, "AltRight"},
};

/// Scan codes that follow the prefix E0, with their Linux codes. Those with no prefix are the same in both.
constexpr std::pair<std::uint8_t, std::uint8_t> extendedCodes[] = {
    {0x1C, 96}, {0x1D, 97}, {0x35, 98}, {0x38, 100}, {0x47, 102}, {0x48, 103}, {0x49, 104}, {0x4B, 105}, {0x4D, 106},
    {0x4F, 107}, {0x50, 108}, {0x51, 109}, {0x52, 110}, {0x53, 111},
};
// clang-format on

struct StandardBinding {
    Action action;
    std::string_view first;
    std::string_view second = {};
};

// No Ctrl or Alt, which make commands of other keys: Ctrl+W closes a browser's tab, and no page can prevent it.
// No right Shift, since holding it turns on Windows' Filter Keys.
constexpr StandardBinding standardBindings[] = {
    {Action::Forward, "KeyW", "ArrowUp"},
    {Action::Back, "KeyS", "ArrowDown"},
    {Action::Left, "KeyA"},
    {Action::Right, "KeyD"},
    {Action::TurnLeft, "ArrowLeft"},
    {Action::TurnRight, "ArrowRight"},
    {Action::Fire, "Space"},
    {Action::Use, "KeyE", "Enter"},
    {Action::Run, "ShiftLeft"},
    {Action::Map, "Tab", "KeyM"},
    {Action::NextItem, "KeyR"},
    {Action::PreviousItem, "KeyQ"},
    {Action::Item1, "Digit1"},
    {Action::Item2, "Digit2"},
    {Action::Item3, "Digit3"},
    {Action::Item4, "Digit4"},
    {Action::Item5, "Digit5"},
    {Action::Item6, "Digit6"},
    {Action::Secondary, "KeyF"},
    {Action::LookUp, "PageUp"},
    {Action::LookDown, "PageDown"},
    {Action::Undo, "KeyZ", "Backspace"},
    {Action::Redo, "KeyY"},
    {Action::Picture, "KeyP"},
};

constexpr StandardBinding secondBindings[] = {
    {Action::Forward, "ArrowUp"},  {Action::Back, "ArrowDown"},        {Action::Left, "ArrowLeft"},
    {Action::Right, "ArrowRight"}, {Action::Fire, "Slash", "Numpad0"}, {Action::Use, "Period"},
};

Bindings bindingsOf(std::span<const StandardBinding> table) {
    Bindings bindings;
    for (const auto& [action, first, second] : table) {
        bindings.keys[static_cast<std::size_t>(action)] = {keyFromName(first), keyFromName(second)};
    }
    return bindings;
}

template <class Field>
KeyPlace placeWith(Field KeyPlace::* field, Field value) {
    const auto* found =
        std::find_if(std::begin(places), std::end(places), [&](const auto& place) { return place.*field == value; });
    return found == std::end(places) ? KeyPlace() : *found;
}

} // namespace

Key keyFromEvdev(int code) {
    return static_cast<Key>(placeWith(&KeyPlace::evdev, static_cast<std::uint8_t>(std::clamp(code, 0, 255))).usage);
}

Key keyFromScanCode(int code, bool extended) {
    constexpr int lastShared = 88;
    constexpr int rightShift = 0x36;
    for (const auto& [scanCode, evdev] : extendedCodes) {
        if (extended && scanCode == code) {
            return keyFromEvdev(evdev);
        }
    }
    // Media keys are the prefix and a letter's code. Some input methods give Right Shift the prefix too.
    return code <= lastShared && (!extended || code == rightShift) ? keyFromEvdev(code) : Key::None;
}

Key keyFromName(std::string_view name) {
    return static_cast<Key>(placeWith(&KeyPlace::name, name).usage);
}

std::string_view nameOf(Key key) {
    return placeWith(&KeyPlace::usage, static_cast<std::uint8_t>(key)).name;
}

Bindings Bindings::standard() {
    return bindingsOf(standardBindings);
}

Bindings Bindings::standardForSecond() {
    return bindingsOf(secondBindings);
}

std::optional<Action> Bindings::actionOf(Key key) const {
    for (std::size_t action = 0; key != Key::None && action < keys.size(); ++action) {
        if (keys[action][0] == key || keys[action][1] == key) {
            return static_cast<Action>(action);
        }
    }
    return std::nullopt;
}

void Bindings::bind(Action action, Key key) {
    Key& first = keys[static_cast<std::size_t>(action)][0];
    const Key old = first;
    for (auto& pair : keys) {
        std::replace(pair.begin(), pair.end(), key, old);
    }
    first = key;
}

} // namespace diorama
