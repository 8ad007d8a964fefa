#pragma once

#include "engine/logic/RunRules.h"
#include "engine/play/Game.h"

/// What every kind's game does for its rules in the same way.
namespace diorama {

/// Does the actions that mean the same in every kind, and turns what the rules do into events.
class GameHost : public logic::Host {
public:
    explicit GameHost(std::vector<GameEvent>& events) : events_(events) {}

    void perform(const logic::Command& command) final;
    void trace(const logic::Trace& trace) final;

protected:
    /// Any action but `sound`, `checkpoint`, `win`, `lose` and `go`. One that means nothing for its target does
    /// nothing.
    virtual void act(const logic::Command& command) = 0;
    /// Returns whether the game was still going, and so ends this way. A sandbox never ends, and returns true.
    virtual bool end(Outcome outcome) = 0;
    /// Nothing for the player, from whom sounds come anyway.
    virtual std::optional<glm::vec3> positionOf(const logic::Target& target) const = 0;

    std::vector<GameEvent>& events_;
};

/// With the game's own rules and counters filled in.
logic::Sources gameSources(Assets& assets);
/// Asks for each sound that rules play, and returns what failed.
std::vector<Error> loadRuleAssets(const logic::Program& program, Assets& assets);
/// Gives a game that has just begun the counters that the player brings along.
void carryCounters(logic::Machine& machine, logic::Host& host, const StartConditions& start);
/// A game's own hash, with its rules' if they have left a mark.
std::uint64_t withRulesHash(std::uint64_t hash, const logic::Machine& machine);

} // namespace diorama
