#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Schema.h"
#include "io/import/NameWords.h"

#include <map>

namespace diorama {

/// Tells which of a project's entity types another game's name stands for. Each call gives an empty key for none.
class EntityGuesser {
public:
    EntityGuesser(const Schema& schema, Assets& assets);

    /// The type with this very name, whatever its letter case and separators.
    std::string named(std::string_view name) const;
    /// The type that the words of the name suggest.
    std::string suggestedBy(std::string_view name) const;

    bool isEnemy(std::string_view type) const { return std::ranges::count(enemies_, type) > 0; }
    /// What a nameless picture is in a layer of this name.
    std::string suggestedByLayer(std::string_view name) const;

private:
    std::string enemyFor(const Words& words) const;

    std::map<Words, std::string> types_;
    /// The weakest first.
    std::vector<std::string> enemies_;
    /// By what they give: "health", "ammo", "treasure" or "weapon".
    std::map<std::string, std::string, std::less<>> pickups_;
    std::vector<std::string> defined_;
};

} // namespace diorama
