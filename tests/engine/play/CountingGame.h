#pragma once

#include "engine/logic/Host.h"
#include "engine/play/Game.h"

namespace diorama::test {

/// A game whose hash depends on every input, edit and cheat, and on their order. Use wins it.
class CountingGame final : public Game {
public:
    /// Counts the ticks of this game and of all its copies.
    std::shared_ptr<int> ticksRun = std::make_shared<int>();

    std::unique_ptr<Game> clone() const override { return std::make_unique<CountingGame>(*this); }

    void tick(const Inputs& inputs, std::vector<GameEvent>& events) override {
        ++*ticksRun;
        for (const Input& input : inputs.players) {
            state_ = state_ * 31 + input.held.bits + static_cast<std::uint16_t>(input.turn) + edition_ +
                     (cheats.invulnerable ? 7 : 0);
        }
        won_ = inputs.players[0].held.has(Action::Use);
        if (inputs.players[0].held.has(Action::Map)) {
            events.push_back({.sound = {}, .type = GameEvent::Type::Departure, .destination = "pinned"});
        }
        if (inputs.players[0].held.has(Action::Run)) {
            events.push_back({.sound = {}, .type = GameEvent::Type::Checkpoint});
        }
        // `forward` names a rule to run, which is stopped if it is negative.
        if (const std::int8_t rule = inputs.players[0].forward; rule != 0) {
            const logic::ProgramRule entry{{}, "rule", {logic::Rule()}, static_cast<std::uint8_t>(rule)};
            const logic::Trace trace{.rule = std::make_shared<logic::ProgramRule>(entry),
                                     .result = rule < 0 ? logic::Trace::Result::Stopped : logic::Trace::Result::Ran};
            events.push_back(
                {.sound = {}, .type = GameEvent::Type::Rule, .trace = std::make_shared<logic::Trace>(trace)});
        }
    }

    void adopt(const Level& level, Assets& /*assets*/) override { edition_ = level.kind.size(); }
    void setCounter(const std::string& /*name*/, int value) override { edition_ = value; }
    Outcome outcome() const override { return won_ ? Outcome::Won : Outcome::Unfinished; }
    std::uint64_t hash() const override { return state_; }
    Soundscape soundscape() const override { return {}; }
    Actor player() const override { return {}; }

private:
    void visitState(StateFields& /*fields*/) override {}

    std::uint64_t state_ = 1;
    std::uint64_t edition_ = 0;
    bool won_ = false;
};

} // namespace diorama::test
