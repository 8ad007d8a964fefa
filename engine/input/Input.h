#pragma once

#include "engine/world/Layer.h"

#include <glm/vec2.hpp>

#include <optional>

namespace diorama {

/// What a key or a gamepad button can be bound to. Replays store these numbers, so new ones go last.
enum class Action : std::uint8_t {
    Forward,
    Back,
    Left,
    Right,
    TurnLeft,
    TurnRight,
    Fire,
    Use,
    Run,
    Map,
    NextItem,
    PreviousItem,
    Item1,
    Item2,
    Item3,
    Item4,
    Item5,
    Item6,
    /// The right mouse button.
    Secondary,
    LookUp,
    LookDown,
    /// These three are for sandboxes.
    Undo,
    Redo,
    Picture,
    Count,
};

struct Actions {
    std::uint32_t bits = 0;

    constexpr bool has(Action action) const { return (bits >> static_cast<int>(action) & 1U) != 0; }
    constexpr void set(Action action, bool on = true) {
        const std::uint32_t bit = 1U << static_cast<int>(action);
        bits = on ? bits | bit : bits & ~bit;
    }
    bool operator==(const Actions&) const = default;
};

/// All that a game hears of its player in one tick. A replay is a list of these.
struct Input {
    Actions held;
    /// In 65,536ths of a turn, clockwise from above.
    std::int16_t turn = 0;
    /// Analogue movement, from -127 to 127: to the right, and forward.
    std::int8_t sideways = 0;
    std::int8_t forward = 0;
    /// The cell that is pointed at, in games that are played by pointing.
    Cell target = noCell;
    /// To the question that a rule is asking, from 1; or 0.
    std::uint8_t answer = 0;
    /// By how much the view's slope rises, in 65,536ths.
    std::int16_t look = 0;
    /// The item that is picked by pointing at it, from 1; or 0.
    std::uint8_t item = 0;

    bool operator==(const Input&) const = default;
};

constexpr std::size_t maxPlayers = 2;

/// One tick's input for each player. A game ignores those of players that it does not have.
struct Inputs {
    Inputs(const Input& first = {}, const Input& second = {}) : players{first, second} {}

    std::array<Input, maxPlayers> players;

    bool operator==(const Inputs&) const = default;
};

enum class Device : std::uint8_t { Mouse, Touch, Gamepad };

/// What a kind of level is played with, for the touch controls and the help.
struct ControlScheme {
    /// The mouse, the right stick or a drag turns the view.
    bool looks = false;
    /// Of Fire, Secondary, Use, Map and NextItem, those that do something now.
    Actions buttons = {};
    /// The pixels along the top and the bottom of the last frame that its status bar took.
    glm::vec2 covered{};
};

/// The state of the player's devices over one tick, which a game's view turns into an `Input`.
struct Controls {
    /// A press that came and went within the tick still shows. The left mouse button is Fire.
    Actions held;
    /// Mouse movement since the last tick, in logical pixels times the player's mouse speed.
    glm::vec2 motion{};
    /// Gamepad or touch sticks, from -1 to 1; y is forward, or up.
    glm::vec2 moveStick{};
    glm::vec2 lookStick{};
    /// Notches since the last tick; positive is away from the player.
    float wheel = 0;
    /// In the frame's pixels, if the pointer is free and over the picture.
    std::optional<glm::vec2> pointer;
    bool middleButton = false;
    /// The one that was used last. The keyboard goes with the mouse.
    Device device = Device::Mouse;
};

} // namespace diorama
