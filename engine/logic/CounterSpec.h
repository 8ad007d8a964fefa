#pragma once

#include "engine/core/Value.h"

#include <limits>

namespace diorama::logic {

/// What game.json, or a kind, declares of a counter. One that is only named in rules has these defaults.
struct CounterSpec {
    /// The last two go on to the next level.
    enum class Scope : std::uint8_t { Level, Game, Player };

    /// In lower case.
    std::string name;
    int start = 0;
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();
    Scope scope = Scope::Level;
    std::string label = {};
    /// By game.json or by the kind.
    bool isDeclared = false;

    /// With what one member of game.json's "counters" says in place of its own values.
    [[nodiscard]] CounterSpec with(const Value& declared) const;
    int clamp(std::int64_t value) const;
};

} // namespace diorama::logic
