#pragma once

#include "engine/core/Value.h"

#include <set>

namespace diorama {

/// How far a player has come through a game's levels.
class Campaign {
public:
    /// `levels` are paths in the order of play, and there is at least one. `worldMap` is one of them or empty, and
    /// `pinned` are those that it leads to.
    explicit Campaign(std::vector<std::string> levels, std::string worldMap = {}, std::vector<std::string> pinned = {});

    /// The list of levels does not open these before the player has been there, since rules may lock their pins.
    void setGated(std::vector<std::string> levels) { gated_ = std::move(levels); }

    const std::string& worldMap() const { return worldMap_; }

    /// Whether a save names only levels of this campaign.
    bool fits(const Value& saved) const;
    void restore(const Value& saved);
    Properties toSave() const;

    bool isBegun() const { return !current_.empty(); }
    /// Where Continue goes.
    std::string current() const;
    bool isFinished(const std::string& level) const { return finished_.contains(level); }
    Value::List finished() const { return {finished_.begin(), finished_.end()}; }
    /// Whether the list of levels lets one go there.
    bool isOpen(const std::string& level) const;

    /// By name, the counters that go from level to level, and where in the current level the player arrived.
    const Properties& counters() const { return counters_; }
    const std::string& entrance() const { return entrance_; }

    void restart();
    void enter(const std::string& level, std::string entrance = {});
    void setCounters(Properties counters) { counters_ = std::move(counters); }
    /// Moves on to the world map or the next level. The last level does not end the game if it `leadsOn` by itself.
    void finish(const std::string& level, bool leadsOn = false);
    /// Whether the game has been completed and its ending not shown, perhaps since before the player quit.
    bool isEndingDue() const { return endingIsDue_; }
    void markEndingShown() { endingIsDue_ = false; }

private:
    bool has(const std::string& level) const;
    bool isPinned(const std::string& level) const;

    std::vector<std::string> levels_;
    std::string worldMap_;
    std::vector<std::string> pinned_;
    std::vector<std::string> gated_;
    std::string current_;
    std::string entrance_;
    Properties counters_;
    std::set<std::string> finished_;
    bool endingIsDue_ = false;
};

} // namespace diorama
