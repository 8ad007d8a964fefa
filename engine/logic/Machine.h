#pragma once

#include "engine/logic/Scope.h"

namespace diorama::logic {

/// A level's counters, and what its rules are waiting for. It is part of a game's state: a value, whose copies share
/// the program and all that they have not changed. The game tells it what happens, and calls `runRules` once a tick.
class Machine {
public:
    Machine(std::shared_ptr<const Program> program, std::uint32_t seed);

    const Program& program() const { return *program_; }
    const State& state() const { return *state_; }
    /// How many ticks have run.
    int tick() const { return tick_; }
    /// Goes on with an edited level's rules. A rule that was edited is a new one.
    void adopt(std::shared_ptr<const Program> program);

    /// An event has happened to an entity, or with `noEntity`, to `player`. This implies `changed`.
    void notice(std::string_view event, EntityId entity, int player = nobody);
    /// The player has come back to the level, which so starts again.
    void noticeStart();
    /// An entity's presence or health has changed.
    void changed(EntityId entity);
    /// `Host::queued` has changed for a type.
    void queueChanged(std::string_view type);
    /// The game has made an entity of its own accord, such as a drop. Returns an id for it, or `noEntity` if the level
    /// has as many as it may. It is forgotten once it is gone.
    EntityId admit(std::string type, std::string name = {});

    /// The question that waits longest, and then its answers; empty if there is none.
    std::span<const Speech> question() const;
    /// Whether no later tick can run a rule until the game tells of something. A question does not count.
    bool isAtRest() const;

    int counter(const Host& host, const std::string& name, int player = 0) const;
    /// Stops at the counter's limits.
    void setCounter(Host& host, const CounterKey& key, std::int64_t value);
    void setCounter(Host& host, const std::string& name, int player, std::int64_t value);
    /// A player's view of all counters but entities' own, by name.
    Properties counters(const Host& host, int player = 0) const;

    /// 0 while the rules have left no mark.
    std::uint64_t hash() const { return state_->hash(); }
    void visitState(StateFields& fields);

    // The steps of `runRules`.

    /// Returns whether anything needs attention in the new tick.
    bool beginTick(const Host& host);
    std::vector<Run> takeDueRuns();
    /// The run that asks `question`, if that has such an answer.
    std::optional<Run> takeAnswered(int answer);
    /// One pass: tests each rule that may have been set off since the last, and adds the runs of those that have.
    void addNewRuns(Host& host, std::vector<Run>& runs);
    /// Keeps a run that waits or asks, unless too many do.
    bool hold(const Run& run);
    void endTick(const Host& host);
    State& mutableState();

private:
    /// A rule that may be about to run, by its place in the program.
    struct Candidate {
        std::size_t rule = 0;
        /// Nothing stands for each entity that the rule runs for.
        std::optional<EntityId> self = {};
        EntityId subject = noEntity;
        int player = nobody;
    };

    struct HostCounter {
        CounterKey key;
        int value = 0;
    };

    /// Its name and its type.
    Spawned labelOf(EntityId entity) const;
    void retest(const Program::Indices& conditionRules, std::optional<EntityId> self = {});
    /// From the next tick.
    void retestAll();
    void pollHostCounters(const Host& host);
    void noticeTime(const Host& host);
    std::vector<Candidate> takeCandidates(const Host& host);
    std::optional<Run> test(const Candidate& candidate, Host& host);

    void forgetGone(const Host& host);
    void scheduleNext();

    std::shared_ptr<const Program> program_;
    std::shared_ptr<State> state_;
    int tick_ = 0;
    /// The first tick in which a timer, a chance or a wait needs attention.
    int nextDue_ = 0;
    /// What has happened since the last pass.
    std::vector<Candidate> pending_;
    std::vector<EntityId> maybeGone_;
    /// Those that conditions read, as they were last seen.
    std::vector<HostCounter> hostCounters_;
    /// For how many players those were listed.
    int watchedPlayers_ = 0;
};

} // namespace diorama::logic
