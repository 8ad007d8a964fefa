#pragma once

#include "engine/logic/State.h"

namespace diorama::logic {

/// What names, counters and conditions mean to one run of a rule. It changes nothing but the random numbers.
struct Scope {
    const Program& program;
    const State& state;
    const Host& host;
    EntityId self = noEntity;
    /// Who set the rule off.
    int player = nobody;

    /// `player`, or with nobody, each player.
    std::vector<int> players() const;
    /// Those that are gone too. The level's come first, by id.
    std::vector<Target> targets(const Name& name) const;
    /// The first of `targets` that is not gone, or else the first.
    Target place(const Name& name) const;
    /// The entities for which a rule runs: its own, each of its type, or only `noEntity`.
    std::vector<EntityId> selves(const Origin& origin) const;

    /// Where a counter that is no entity's is kept for a player.
    CounterKey keyOf(const std::string& counter, int ofPlayer) const;
    int value(const CounterKey& key) const;
    /// With nobody for a player, it is the first player's.
    int value(const Operand& operand, Random& random) const;
    /// With nobody for a player, it holds if it does for any. Adds what it read to `readings`.
    bool holds(const Condition& condition, Random& random, std::vector<std::pair<Operand, int>>& readings) const;
    Speech speech(const std::string& text) const;
};

} // namespace diorama::logic
