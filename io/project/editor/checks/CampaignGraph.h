#pragma once

#include "io/project/editor/GameLevels.h"

#include <set>

namespace diorama {

/// The ways through a game, and which of them a player might take. It takes each level to be finishable, and each
/// carried counter to reach any value, so what it finds out of reach is so.
struct CampaignGraph {
    struct Link {
        enum class Type : std::uint8_t { Next, Pin, Exit };
        std::string from;
        /// Empty for the ending.
        std::string to;
        Type type = Type::Next;

        bool operator==(const Link&) const = default;
    };

    CampaignGraph(const GameInfo& info, const GameLevels& levels, Assets& assets);

    Campaign::Plan plan;
    std::string start;
    std::vector<Link> links;
    std::set<std::string> reached;
    /// A world map with no pins is a toy, and has none.
    bool hasEnding = true;
    bool reachesEnding = false;

private:
    void addLinks(const GameInfo& info, const std::string& path, const Level& level, Assets& assets);
    void addUsualLinks(const std::string& path);
    void add(Link link);
    bool mayOpen(const std::string& level) const;
    void explore();
};

} // namespace diorama
