#pragma once

#include "engine/logic/Program.h"

#include <set>

namespace diorama::grid {

/// An over-estimate of all that a level's rules could ever do, in any order and at any time. It only grows.
class RuleForecast {
public:
    /// Whether an event could happen to one of the level's entities. "gone" asks whether it could cease to be alive.
    using MayHappen = std::function<bool(std::string_view event, EntityId entity)>;

    /// Those whom a name could stand for.
    struct Bearers {
        std::vector<EntityId> placed;
        /// The player, or something spawned: they could be anywhere.
        bool hasPlayer = false;
        bool hasSpawned = false;
    };

    /// An action that could be done, other than changing a counter.
    struct Deed {
        std::string_view word;
        Bearers targets = {};
        std::optional<Bearers> place = {};
        /// What is spawned.
        std::string type = {};
    };

    /// `program` outlives it. The game itself may change `freeCounters` and spawn `freeTypes`.
    RuleForecast(const logic::Program& program, std::set<std::string> freeCounters, std::set<std::string> freeTypes);

    /// Adds the deeds that have become possible since the last call, and returns whether anything has.
    bool advance(const MayHappen& mayHappen, std::vector<Deed>& deeds);
    /// Whether a rule could raise a counter.
    bool mayRaise(const std::string& counter) const;

private:
    struct Range {
        std::int64_t low = 0;
        std::int64_t high = 0;
    };
    /// What a counter could be set to, and the sums of what could be added to that.
    struct Changes {
        Range set;
        Range added = {};
    };
    /// A rule's actions or its `else`, for one entity; nothing stands for any that is spawned.
    struct Branch {
        const logic::ProgramRule* rule = nullptr;
        std::optional<EntityId> self;
        bool isElse = false;
    };

    void addBranches(const logic::ProgramRule& entry);
    Bearers bearersOf(const logic::Name& name, const Branch& branch) const;
    bool mayRun(const Branch& branch, const MayHappen& mayHappen) const;
    bool mayBe(bool wanted, const logic::Condition& condition, const Branch& branch, const MayHappen& mayHappen) const;
    Range rangeOf(const logic::Operand& operand, const Branch& branch, const MayHappen& mayHappen) const;
    Changes changesOf(const logic::Operand& counter) const;
    void change(const logic::Action& action, const Branch& branch);
    Deed deedOf(const logic::Action& action, const Branch& branch) const;

    const logic::Program& program_;
    std::set<std::string> freeCounters_;
    /// The types and names of what may be spawned.
    std::set<std::string> spawned_;
    /// Those that cannot run so far.
    std::vector<Branch> waiting_;
    /// Entities' own counters of one name count as one, with a dot before the name.
    std::map<std::string, Changes> counters_;
};

} // namespace diorama::grid
