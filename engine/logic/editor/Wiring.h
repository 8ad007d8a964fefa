#pragma once

#include "engine/logic/Program.h"

namespace diorama::logic {

/// That one entity sets another off through a rule, directly or by way of a counter.
struct Wire {
    /// `noEntity` if only the level or the game does.
    EntityId from = noEntity;
    EntityId to = noEntity;
    /// The rule that acts on `to`, by its place in the program, and the action's word.
    std::size_t rule = 0;
    std::string_view action;
};

/// The level's entities that a rule's name stands for.
std::vector<EntityId> bearersOf(const Program& program, const std::string& name);

/// Links are left out. There are at most `most`, since a rule of a type may join thousands to thousands.
std::vector<Wire> wiresOf(const Program& program, std::size_t most = 20'000);

} // namespace diorama::logic
