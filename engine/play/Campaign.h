#pragma once

#include "io/project/GameInfo.h"

#include <set>
#include <utility>

namespace diorama {

/// How far a player has come through a game's levels.
class Campaign {
public:
    /// `pinned` are the levels that the world map leads to. `info` outlives the campaign.
    Campaign(const GameInfo& info, std::vector<std::string> pinned);

    void restore(const Value& saved);
    Properties toSave() const;

    bool isBegun() const { return !current_.empty(); }
    /// Where Continue goes.
    std::string current() const;
    bool isFinished(const std::string& level) const { return finished_.contains(level); }
    Value::List finished() const { return {finished_.begin(), finished_.end()}; }
    /// Whether the list of levels lets one go there.
    bool isOpen(const std::string& level) const;

    void restart();
    void enter(const std::string& level) { current_ = level; }
    /// Moves on to the world map or the next level.
    void finish(const std::string& level);
    /// Whether the game has been completed since the last call, perhaps before the player quit.
    bool takeEnding() { return std::exchange(endingIsDue_, false); }

private:
    bool isPinned(const std::string& level) const;

    const GameInfo& info_;
    std::vector<std::string> pinned_;
    std::string current_;
    std::set<std::string> finished_;
    bool endingIsDue_ = false;
};

} // namespace diorama
