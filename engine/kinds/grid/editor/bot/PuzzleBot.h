#pragma once

#include "engine/kinds/grid/editor/bot/Budget.h"
#include "engine/kinds/grid/editor/bot/Pilot.h"
#include "engine/kinds/grid/editor/checks/PuzzleState.h"

#include <set>

namespace diorama::grid {

/// Follows the solver's steps to the exit, fighting what it meets and fetching what it needs. It knows keys and links,
/// but not rules or time, and so needs no trial runs.
class PuzzleBot final : public Bot {
public:
    /// `budget` outlives it.
    explicit PuzzleBot(Budget& budget) : budget_(budget) {}

    Input next(const Game& game) override;
    bool hasGivenUp() const override { return gaveUp_; }

private:
    const World& world() const { return game_->world; }
    const Player& player() const { return game_->player; }

    void keepToRoute();
    void fetch();
    std::optional<Step> nextStep();
    void chooseGoal();
    void pursue();
    void stepOntoItem(int item);
    bool wouldBurnToDeath() const;

    Budget& budget_;
    Pilot pilot_;
    const GameState* game_ = nullptr;
    /// What it saw last tick.
    int expected_ = 0;
    std::shared_ptr<const EntityTable> entities_;
    Layer walls_;
    std::uint64_t progress_ = 0;
    Cell cell_ = noCell;

    std::optional<Step> goal_;
    /// The goal is for a pickup, and no part of the puzzle.
    bool isFetching_ = false;
    /// The next cell last.
    std::vector<Cell> route_;
    std::vector<Step> plan_;
    std::set<EntityId> tried_;
    int idleSince_ = 0;
    bool gaveUp_ = false;
};

} // namespace diorama::grid
