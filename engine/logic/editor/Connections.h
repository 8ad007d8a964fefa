#pragma once

#include "engine/logic/Program.h"
#include "engine/world/Schema.h"

namespace diorama::logic {

/// That an entity sets another off, or is set off by it.
struct Connection {
    /// `noEntity` for the level or the game.
    EntityId other = noEntity;
    /// The action's word; empty for a link.
    std::string_view action = {};

    auto operator<=>(const Connection&) const = default;
};

struct Connections {
    std::vector<Connection> setsOff;
    std::vector<Connection> setOffBy;
};

/// Through rules and through links. What an entity does to itself is left out.
Connections connectionsOf(EntityId id, const Program& program, const Schema& schema);

} // namespace diorama::logic
