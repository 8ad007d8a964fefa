#pragma once

#include "engine/logic/Machine.h"

namespace diorama::grid {

/// What a level's rules hang on, leaving out those that cannot change its course, such as one that only speaks.
class Interests {
public:
    /// What a player can do to an entity.
    static constexpr int entering = 1;
    static constexpr int leaving = 2;
    static constexpr int use = 4;
    static constexpr int taking = 8;
    static constexpr int killing = 16;

    /// `keys` are the counters that doors need.
    Interests(const logic::Program& program, const std::vector<std::string>& keys);

    bool empty() const { return rules_.empty(); }
    bool matters(const logic::ProgramRule& rule) const { return rules_.contains(rule.key); }
    /// The sum of the deeds that some rule waits for.
    int in(EntityId entity, const logic::State& state) const;
    /// The same for all values of a counter that no rule tells apart; nothing if no rule reads it.
    std::optional<int> classOf(const std::string& counter, int value) const;
    /// In ticks, how long a timer or a chance may take to come round; 0 if there is none.
    int longestPeriod() const { return longestPeriod_; }

private:
    void add(const logic::Program& program, const logic::ProgramRule& entry);
    void addDeeds(const logic::Program& program, const logic::Origin& origin, const logic::Name& name, int deeds);
    void addCondition(const logic::Program& program, const logic::Origin& origin, const logic::Condition& condition);
    void addReading(const logic::Program& program, const logic::Origin& origin, const logic::Operand& operand,
                    const logic::Operand& comparedWith);

    std::set<std::uint64_t> rules_;
    std::map<EntityId, int> placed_;
    /// By name or type, for what is spawned.
    std::map<std::string, int> words_;
    /// By counter, the least and the greatest number that it is compared with.
    std::map<std::string, std::pair<int, int>> compared_;
    int longestPeriod_ = 0;
};

} // namespace diorama::grid
