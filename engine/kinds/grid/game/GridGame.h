#pragma once

#include "engine/kinds/grid/game/state/GameState.h"

namespace diorama::grid {

/// The shooter behind the `Game` interface: it sets a `GameState` up, and runs the rules on it in order.
class GridGame final : public Game {
public:
    GridGame(const Level& level, Assets& assets, const StartConditions& start);

    std::unique_ptr<Game> clone() const override { return std::make_unique<GridGame>(*this); }
    void tick(const Inputs& inputs, std::vector<GameEvent>& events) override;
    void adopt(const Level& level, Assets& assets) override;
    Outcome outcome() const override { return state_.outcome; }
    std::uint64_t hash() const override { return state_.hash(); }
    Soundscape soundscape() const override;
    Actor player() const override;
    std::vector<Actor> enemies() const override;
    const logic::Machine* rules() const override { return &state_.rules; }
    Properties counters() const override;
    void setCounter(const std::string& name, int value) override;

    Properties belongings() const override;
    std::vector<Score> scores() const override;
    bool welcomeBack(const StartConditions& start) override;

    const GameState& state() const { return state_; }

private:
    void visitState(StateFields& fields) override;

    GameState state_;
};

/// `game` is one that the grid kind made.
inline const GameState& stateOf(const Game& game) {
    return static_cast<const GridGame&>(game).state();
}

} // namespace diorama::grid
