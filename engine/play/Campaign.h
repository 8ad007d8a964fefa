#pragma once

#include "engine/play/Game.h"

#include <set>

namespace diorama {

/// How far a player has come through a game's levels, and where that leads. docs/campaigns.md describes the keys of
/// game.json that it follows.
class Campaign {
public:
    static constexpr std::string_view levelOptionsKey = "level_options";
    static constexpr std::string_view storyKey = "story";

    /// What the game is, whoever plays it.
    struct Plan {
        /// Paths in the order of play; there is at least one.
        std::vector<std::string> levels;
        /// One of them or empty, and those that it leads to.
        std::string worldMap = {};
        std::vector<std::string> pinned = {};
        /// The list of levels does not open these before the player has been there, since rules may lock their pins.
        std::vector<std::string> gated = {};
        /// By a level's path, its kind's id.
        Properties kinds = {};
        /// The keys of game.json.
        Properties settings = {};

        const Value& optionsOf(const std::string& level) const { return settings[levelOptionsKey][level]; }
        /// No part of the story, and so open from the start.
        bool isExtra(const std::string& level) const { return optionsOf(level)["open"].flag(); }
        /// Secret or extra: the ending does not need it.
        bool isAside(const std::string& level) const { return optionsOf(level)["secret"].flag() || isExtra(level); }
        bool isPinned(const std::string& level) const;
        /// The listed level with this path, in any letter case; or empty.
        std::string find(std::string_view path) const;
        /// The pinned levels that are not aside, in the order of play.
        std::vector<std::string> route() const;
        /// Whether some level says that it ends the game. If none does, finishing them all does.
        bool hasLastLevels() const;
    };

    explicit Campaign(Plan plan) : plan_(std::make_shared<Plan>(std::move(plan))) {}
    explicit Campaign(std::vector<std::string> levels, std::string worldMap = {}, std::vector<std::string> pinned = {})
        : Campaign(Plan{std::move(levels), std::move(worldMap), std::move(pinned)}) {}

    const Plan& plan() const { return *plan_; }
    const std::string& worldMap() const { return plan_->worldMap; }

    /// Whether a save names only levels of this campaign.
    bool fits(const Value& saved) const;
    /// Records that it has already stay, since they outlast any one game.
    void restore(const Value& saved);
    Properties toSave() const;

    bool isBegun() const { return !current_.empty(); }
    /// Where Continue goes.
    std::string current() const;
    bool isFinished(const std::string& level) const { return finished_.contains(level); }
    Value::List finished() const { return {finished_.begin(), finished_.end()}; }
    /// Whether its condition, or else the order of the levels, lets its pin be picked.
    bool isUnlocked(const std::string& level) const;
    /// A secret level that the player has not found.
    bool isHidden(const std::string& level) const;
    /// Whether the list of levels lets one go there.
    bool isOpen(const std::string& level) const;
    /// From 1, or 0 for the usual one.
    int difficulty() const { return difficulty_; }
    /// The fewest "ticks" and the highest scores in this difficulty; null if it was never finished.
    const Value& recordOf(const std::string& level) const { return records_[recordKey(level)]; }
    /// By name, the counters that go from level to level.
    const Properties& counters() const { return counters_; }
    /// What conditions can read: those counters, and how far the player has come.
    Properties readings() const;
    /// The reading that is 1 once a level is finished.
    static std::string finishedCounter(std::string_view level);

    /// How a player who goes to a level now begins it.
    StartConditions arrivalAt(const std::string& level) const;
    /// What a world map is told of its pins, as its loadout.
    Properties pinStates() const;

    void restart(int difficulty = 0);
    void enter(const std::string& level, std::string entrance = {});
    /// Keeps those that go from level to level. Returns whether any has changed.
    bool takeCounters(const Properties& counters);
    /// Takes from a game what goes on, and moves to where its departure leads, if it has one, or else to the world map
    /// or the next level.
    void finish(const std::string& level, const Game& game, const GameEvent* departure = nullptr);

    /// Whether the game has been completed and its ending not shown, perhaps since before the player quit.
    bool isEndingDue() const { return endingIsDue_ && (worldMap().empty() || current_ == worldMap()); }
    /// Makes the ending's pages due.
    void markEndingShown();
    /// The story's page that is to be shown next; null if there is none.
    const Value& duePage() const { return pages_.at(0); }
    void markPageShown();

private:
    std::string recordKey(const std::string& level) const;
    Properties carriedOf(const Properties& counters) const;
    void keepRecord(const std::string& level, const Game& game);
    /// In a game with no world map; empty after the last.
    std::string levelAfter(const std::string& level) const;
    void addPages(std::string_view when, const std::string& level);

    std::shared_ptr<const Plan> plan_;
    std::string current_;
    std::string entrance_;
    int difficulty_ = 0;
    Properties counters_;
    /// By kind.
    Properties belongings_;
    /// By path, the state of each level that stays as it was left.
    Properties left_;
    Properties records_;
    std::set<std::string> visited_;
    std::set<std::string> finished_;
    Value pages_;
    bool endingIsDue_ = false;
};

} // namespace diorama
