#pragma once

#include "engine/logic/CounterSpec.h"
#include "engine/logic/RuleParser.h"
#include "engine/world/Level.h"

#include <map>

namespace diorama::logic {

/// Where the rules of each owner lie: in game.json, a level's settings, a type's file, an entity's properties.
constexpr std::string_view rulesKey = "rules";
constexpr std::string_view nameKey = "name";
constexpr std::string_view countersKey = "counters";

/// Where a rule is written.
struct Origin {
    /// In the order in which they run.
    enum class Owner : std::uint8_t { Game, Level, Type, Entity };

    Owner owner = Owner::Level;
    /// Its place among its owner's rules, or -1 for one that stands for links.
    int index = 0;
    EntityId entity = noEntity;
    std::string type = {};

    bool operator==(const Origin&) const = default;
};

struct ProgramRule {
    Origin origin;
    /// Empty for one that stands for links.
    std::string text;
    /// One with a fault never runs.
    ParsedRule parsed;
    /// The same for as long as its owner and its text are, whatever else is edited.
    std::uint64_t key = 0;
};

/// What a program is made from, besides its level.
struct Sources {
    const Vocabulary* vocabulary = &Vocabulary::common();
    /// The contents of game.json.
    Value game = {};
    /// Those that the kind gives every level, such as health.
    std::vector<CounterSpec> counters = {};
    /// A type's list of rules, by its id in lower case; may be empty.
    std::function<Value(const std::string& type)> rulesOfType = {};
    /// Types that can appear though no entity has them and no rule spawns them.
    std::vector<std::string> moreTypes = {};
    /// Names that the kind gives to what it makes.
    std::vector<std::string> moreNames = {};
    /// Rules that the kind makes of an entity's links. They run ahead of its own, and may not wait or ask.
    std::vector<std::pair<EntityId, Rule>> links = {};
};

/// All the rules and counters of one version of a level, indexed so that a tick costs only what has happened in it.
/// It never changes, so every copy of a game shares it.
class Program {
public:
    /// Places in `rules`.
    using Indices = std::vector<std::size_t>;
    /// What a rule waits for.
    enum class Cue : std::uint8_t {
        EventOfOwner, ///< Of the entity or the type that has the rule.
        EventOfName,
        EventOfPlayer,
        EventOfLevel,
        Counter,
        Name,  ///< Whether those who bear it live, their health or their counters.
        Owner, ///< The same of `self`.
    };

    Program(const Level& level, const Sources& sources);

    const Vocabulary& vocabulary() const { return *vocabulary_; }
    /// The game's, the level's, the types' and the entities'.
    const std::vector<std::shared_ptr<const ProgramRule>>& rules() const { return rules_; }
    const Entities& entities() const { return entities_; }
    /// See `Sources`.
    const std::vector<std::string>& moreNames() const { return moreNames_; }
    /// Sorted by name: those that are declared, and those that rules name, apart from entities' own.
    const std::vector<CounterSpec>& counters() const { return counters_; }
    /// Null if nothing declares or names it.
    const CounterSpec* counter(std::string_view name) const;

    /// `who` is a name, a type, or an id as text.
    const Indices& waitingFor(Cue cue, std::string_view who = {}, std::string_view event = {}) const;
    const Indices& conditionRules() const { return conditions_; }
    /// Those whose condition draws a random number, and so can turn true in any tick.
    const Indices& chanceRules() const { return chances_; }
    const Indices& timerRules() const { return timers_; }

    /// The level's entities that bear a name, or that have a type, in order of id.
    std::vector<EntityId> named(const std::string& name) const;
    std::vector<EntityId> ofType(const std::string& type) const;

private:
    void addRules(const Value& texts, const Origin& origin);
    void addTypeRules(const Sources& sources);
    void declareCounters(const Sources& sources);
    void indexRule(std::size_t index);
    void indexNames();

    const Vocabulary* vocabulary_;
    Entities entities_;
    std::vector<std::string> moreNames_;
    std::vector<std::shared_ptr<const ProgramRule>> rules_;
    std::vector<CounterSpec> counters_;
    /// By a hash of the cue and what goes with it.
    std::map<std::uint64_t, Indices> cues_;
    Indices conditions_;
    Indices chances_;
    Indices timers_;
    std::map<std::string, std::vector<EntityId>> byName_;
    /// Only the types that rules speak of.
    std::map<std::string, std::vector<EntityId>> byType_;
};

/// The value of `rules`: a list, or one rule by itself.
std::vector<std::string> ruleTexts(const Value& rules);
/// In lower case; empty if it has none.
std::string nameOf(const Entity& entity);

} // namespace diorama::logic
