#pragma once

#include "engine/core/Random.h"
#include "engine/logic/Host.h"

#include <set>

namespace diorama {
class StateFields;
}

namespace diorama::logic {

/// Whose counter it is. With neither an entity nor a player, it is the level's or the game's.
struct CounterKey {
    std::string name;
    EntityId entity = noEntity;
    int player = nobody;

    bool operator==(const CounterKey&) const = default;
    bool operator<(const CounterKey& other) const;
};

/// An entity that is not in the level's file.
struct Spawned {
    EntityId id = noEntity;
    std::string type;
    std::string name = {};
};

/// A text as it was written, with what its counters held when it was said.
struct Speech {
    std::string text;
    /// By what stands between the braces, in lower case.
    Properties values = {};
    /// As it was written; may be empty.
    std::string speaker = {};

    /// `translated` stands for `text`.
    std::string filledIn(std::string_view translated) const;
};

/// One going-through of a rule's actions.
struct Run {
    std::shared_ptr<const ProgramRule> rule;
    bool isElse = false;
    std::size_t next = 0;
    EntityId self = noEntity;
    int player = nobody;
    /// The tick at which it goes on after a `wait`.
    int due = 0;
    /// While it waits at an `ask`: the question, and then the answers.
    std::vector<Speech> question = {};

    const std::vector<Action>& actions() const;
};

/// All that the rules remember. Whatever refers to a rule does so by its key, and so outlasts edits to others.
struct State {
    /// A rule's key, and the entity that it runs for.
    using Instance = std::pair<std::uint64_t, EntityId>;

    Random random;
    /// Only those that differ from their start.
    std::map<CounterKey, int> counters;
    /// `once` rules that have run.
    std::set<Instance> spent;
    /// Conditions that were true when they were last tested.
    std::set<Instance> holding;
    /// In the order in which they began to wait.
    std::vector<Run> waiting;
    /// In the order in which they came.
    std::vector<Spawned> spawned;
    std::uint64_t spawnCount = 0;
    /// What was said last, all in the tick `saidAt`.
    std::vector<Speech> said;
    int saidAt = 0;
    /// Nothing until a rule changes it.
    std::optional<std::string> music;

    /// 0 while no rule or counter has left a mark, so that a level without them hashes as its kind alone does.
    std::uint64_t hash() const;
    void visit(StateFields& fields, const Program& program);
};

/// So that adding a wait to it cannot overflow.
constexpr int lastTick = std::numeric_limits<int>::max() / 2;
constexpr std::size_t mostWaitingRuns = 4096;
constexpr std::size_t mostSpawned = 1024;

} // namespace diorama::logic
