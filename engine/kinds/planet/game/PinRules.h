#pragma once

#include "engine/logic/Machine.h"
#include "engine/play/Game.h"

namespace diorama::planet {

/// A planet's rules, and what they have done to its pins. It is part of the toy's state.
class PinRules {
public:
    enum class Access : std::uint8_t { Open, Locked, Hidden };

    PinRules(std::shared_ptr<const logic::Program> program, const StartConditions& start);

    const logic::Machine& machine() const { return machine_; }
    Access accessTo(EntityId pin) const;

    /// `used` is the pin that the player has picked in this tick, or `noEntity`. Returns whether any pin's access has
    /// changed.
    bool tick(EntityId used, int answer, std::vector<GameEvent>& events);
    void adopt(std::shared_ptr<const logic::Program> program) { machine_.adopt(std::move(program)); }
    /// The player comes, with these counters. After the first time, `start` happens again.
    void arrive(const StartConditions& start);
    Properties counters() const;
    void setCounter(const std::string& name, int value);
    /// The toy's own hash, with what the rules add to it.
    std::uint64_t addedTo(std::uint64_t hash) const;
    void visitState(StateFields& fields);

private:
    logic::Machine machine_;
    /// Those that are not open.
    std::map<EntityId, Access> barred_;
};

} // namespace diorama::planet
